class Solution {
public:
  int totalNQueens(int n) {
    return 0;
  }
};
