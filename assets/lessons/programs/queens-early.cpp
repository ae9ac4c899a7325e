class Solution {
public:
  int n;
  vector<int> cols;
  vector<vector<int>> results;

  bool safe(int row, int col) {
    for (int r = 0; r < row; r++) {
      int c = cols[r];
      if (c == col)   //: column  //? no-column: if (false)
        return false;
      if (abs(c - col) == row - r)   //: diagonal  //? one-way: if (c - col == row - r)  //? no-diagonal: if (false)  //? too-strict: if (abs(c - col) <= row - r)
        return false;
    }
    return true;
  }

  void place(int row) {
    if (row == n) {                       //: full
      results.push_back(cols);            //: save
      return;
    }
    for (int col = 0; col < n; col++)     //: loop
      if (safe(row, col)) {               //: test
        cols.push_back(col);              //: choose
        place(row + 1);                   //: explore
        cols.pop_back();                  //: undo
      }
  }

  vector<vector<int>> queens(int size) {
    n = size;
    place(0);
    return results;
  }
};
