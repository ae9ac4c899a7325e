class Solution {
public:
  int n;
  vector<int> cols;
  vector<vector<int>> results;

  bool allSafe() {
    for (int row = 0; row < n; row++)
      for (int r = 0; r < row; r++) {
        int apart = abs(cols[r] - cols[row]);
        if (apart == 0 || apart == row - r)
          return false;
      }
    return true;
  }

  void place(int row) {
    if (row == n) {
      if (allSafe())
        results.push_back(cols);
      return;
    }
    for (int col = 0; col < n; col++) {
      cols.push_back(col);
      place(row + 1);
      cols.pop_back();
    }
  }

  vector<vector<int>> queens(int size) {
    n = size;
    place(0);
    return results;
  }
};
