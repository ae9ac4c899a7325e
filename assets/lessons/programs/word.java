class Solution {
  char[][] board;
  char[] word;

  List<int[]> beside(int r, int c) {
    List<int[]> cells = new ArrayList<>();
    if (c > 0) cells.add(new int[] {r, c - 1});
    if (c + 1 < board[0].length) cells.add(new int[] {r, c + 1});
    if (r > 0) cells.add(new int[] {r - 1, c});
    if (r + 1 < board.length) cells.add(new int[] {r + 1, c});
    return cells;
  }

  boolean spell(int r, int c, int k) {
    if (k == word.length - 1)                 //: arrive
      return true;
    board[r][c] = '#';                        //: mark
    for (int[] cell : beside(r, c)) {         //: loop
      int y = cell[0], x = cell[1];
      if (board[y][x] != word[k + 1])         //: test
        continue;
      boolean found = spell(y, x, k + 1);     //: explore
      if (found) return true;                 //: pass-up  //? first-only: return found;
    }
    board[r][c] = word[k];                    //: unmark
    return false;                             //: fail     //? always: return true;
  }

  boolean exist(char[][] letters, String wanted) {
    board = letters;
    word = wanted.toCharArray();
    for (int r = 0; r < board.length; r++)
      for (int c = 0; c < board[0].length; c++)
        if (board[r][c] == word[0] && spell(r, c, 0))
          return true;
    return false;
  }
}
