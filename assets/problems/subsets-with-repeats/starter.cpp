class Solution {
public:
  vector<vector<int>> subsetsWithDup(vector<int>& nums) {
    return {};
  }
};
