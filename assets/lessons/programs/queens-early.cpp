int n;
vector<int> cols;
vector<vector<int>> results;

bool safe(int row, int col) {
  for (int r = 0; r < row; r++) {       //: rows
    int apart = abs(cols[r] - col);     //: apart     //? one-way: int apart = cols[r] - col;
    if (apart == 0)                     //: column    //? no-column: if (false)
      return false;
    if (apart == row - r)               //: diagonal  //? no-diagonal: if (false)  //? too-strict: if (apart <= row - r)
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
