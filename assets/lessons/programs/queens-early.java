class Solution {
  int n;
  List<Integer> cols = new ArrayList<>();
  List<List<Integer>> results = new ArrayList<>();

  boolean safe(int row, int col) {
    for (int r = 0; r < row; r++) {         //: rows
      int c = cols.get(r);
      int apart = Math.abs(c - col);        //: apart     //? one-way: int apart = c - col;
      if (apart == 0)                       //: column    //? no-column: if (false)
        return false;
      if (apart == row - r)                 //: diagonal  //? no-diagonal: if (false)  //? too-strict: if (apart <= row - r)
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
