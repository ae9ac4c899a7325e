class Solution {
public:
    int dx[4]={0,0,1,-1};
    int dy[4]={1,-1,0,0};
    int m,n;
    bool dfs(vector<vector<char>>& b,string& w,int x,int y,int len)
    {
        if(len==w.size()) return true;
        char old=b[x][y];
        b[x][y]='#';
        for(int d=0;d<4;d++)
        {
            int xx=x+dx[d],yy=y+dy[d];
            if(xx<0||xx>=m||yy<0||yy>=m) continue;
            if(b[xx][yy]!=w[len]) continue;
            if(dfs(b,w,xx,yy,len+1)) return true;
        }
        b[x][y]==old;
        return false;
    }
    bool exist(vector<vector<char>>& board, string word) {
        m=board.size();
        n=board[0].size();
        for(int i=0;i<m;i++)
            for(int j=0;j<n;j++)
                if(dfs(board,word,i,j,1))
                    return true;
        return false;
    }
};
