class Solution {
public:
    bool fits(vector<vector<char>>& g, int r, int c, char d){
        for(int k=0;k<9;k++){
            if(g[r][k]==d || g[k][c]==d) return false;
        }
        int br = r/3, bc = c/3;
        for(int i=0;i<3;i++)
            for(int j=0;j<3;j++)
                if(g[br+i][bc+j]==d) return false;
        return true;
    }

    bool fill(vector<vector<char>>& g, int cell){
        if(cell==81) return true; //done!!
        int r=cell/9, c=cell%9;
        if(g[r][c]!='.') return fill(g,cell+1);
        for(char d='1'; d<='9'; d++){
            if(fits(g,r,c,d)){
                g[r][c]=d;
                fill(g,cell+1);
                g[r][c]='.';
            }
        }
        return false;
    }

    void solveSudoku(vector<vector<char>>& board) {
        fill(board,0);
    }
};
