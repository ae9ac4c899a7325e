class Solution {
public:
  vector<vector<int>> combine(int n, int k) {
    return {};
  }
};
