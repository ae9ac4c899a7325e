class Solution {
public:
  vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
    return {};
  }
};
