class Solution {
public:
    void go(vector<int>& a, int k, vector<vector<int>>& out) {
        if (k == a.size()) { out.push_back(a); return; }
        for (int i = k; i < a.size(); i++) {
            swap(a[k], a[i]);
            go(a, k + 1, out);
            swap(a[k], a[i]);
        }
    }
    vector<vector<int>> permute(vector<int>& a) { vector<vector<int>> out; go(a, 0, out); return out; }
};
