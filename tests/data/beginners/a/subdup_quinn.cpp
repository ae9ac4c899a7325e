class Solution {
public:
    vector<vector<int>> all;
    vector<int> tmp;

    void bt(vector<int> &A, int from) {
        for (int i = from; i < A.size(); i++) {
            if (i > 0 && A[i] == A[i-1]) continue;
            tmp.push_back(A[i]);
            all.push_back(tmp);
            bt(A, i+1);
            tmp.pop_back();
        }
    }

    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        //nums.erase(unique(nums.begin(), nums.end()), nums.end());
        bt(nums, 0);
        return all;
    }
};
