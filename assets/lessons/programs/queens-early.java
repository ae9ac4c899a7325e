class Solution {
  int n;
  List<Integer> cols = new ArrayList<>();
  List<List<Integer>> results = new ArrayList<>();

  boolean safe(int row, int col) {
    for (int r = 0; r < row; r++) {
      int c = cols.get(r);
      if (c == col)   //: column  //? no-column: if (false)
        return false;
      if (Math.abs(c - col) == row - r)   //: diagonal  //? one-way: if (c - col == row - r)  //? no-diagonal: if (false)  //? too-strict: if (Math.abs(c - col) <= row - r)
        return false;
    }
    return true;
  }

  void place(int row) {
    if (row == n) {                         //: full
      results.add(new ArrayList<>(cols));   //: save
      return;
    }
    for (int col = 0; col < n; col++)       //: loop
      if (safe(row, col)) {                 //: test
        cols.add(col);                      //: choose
        place(row + 1);                     //: explore
        cols.remove(cols.size() - 1);       //: undo
      }
  }

  List<List<Integer>> queens(int size) {
    n = size;
    place(0);
    return results;
  }
}
