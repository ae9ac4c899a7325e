class Solution {
public:
    int a[25];
    int N,K;
    vector<vector<int>> ans;
    void dfs(int step,int last){
        if(step>K){
            vector<int> t;
            for(int i=1;i<=K;i++) t.push_back(a[i]);
            ans.push_back(t);
            return;
        }
        //jian zhi: leave enough numbers for the rest
        for(int i=last+1;i<=N-(K-step+1);i++){
            a[step]=i;
            dfs(step+1,i);
        }
    }
    vector<vector<int>> combine(int n, int k) {
        N=n;K=k;
        ans.clear();
        dfs(1,0);
        return ans;
    }
};
