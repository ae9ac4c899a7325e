class Solution {
public:
  vector<vector<int>> permuteUnique(vector<int>& nums) {
    return {};
  }
};
