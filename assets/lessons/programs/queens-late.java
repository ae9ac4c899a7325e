class Solution {
  int n;
  List<Integer> cols = new ArrayList<>();
  List<List<Integer>> results = new ArrayList<>();

  boolean allSafe() {
    for (int row = 0; row < n; row++)
      for (int r = 0; r < row; r++) {
        int apart = Math.abs(cols.get(r) - cols.get(row));
        if (apart == 0 || apart == row - r)
          return false;
      }
    return true;
  }

  void place(int row) {
    if (row == n) {
      if (allSafe())
        results.add(new ArrayList<>(cols));
      return;
    }
    for (int col = 0; col < n; col++) {
      cols.add(col);
      place(row + 1);
      cols.remove(cols.size() - 1);
    }
  }

  List<List<Integer>> queens(int size) {
    n = size;
    place(0);
    return results;
  }
}
