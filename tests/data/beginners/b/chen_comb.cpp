class Solution {
public:
    vector<vector<int>> ans;
    int a[25];
    int N,K;
    void dfs(int dep,int last){
        if(dep==K){
            ans.push_back(vector<int>(a,a+K));
            return;
        }
        int need=K-dep; //还要选几个
        for(int i=last+1;i<=N-need;i++){
            a[dep]=i;
            dfs(dep+1,i);
        }
    }
    vector<vector<int>> combine(int n, int k) {
        N=n;K=k;
        ans.clear();
        dfs(0,0);
        return ans;
    }
};
