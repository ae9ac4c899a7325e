class Solution {
public:
  int uniquePathsIII(vector<vector<int>>& grid) {
    return 0;
  }
};
