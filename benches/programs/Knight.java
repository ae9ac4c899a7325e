// As knight.cpp.
public class Knight {
  static final int[] DOWN = {1, 2, 2, 1, -1, -2, -2, -1}, RIGHT = {2, 1, -1, -2, -2, -1, 1, 2};
  static int callsLeft;

  static void jump(int[][] board, int row, int col, int step) {
    callsLeft--;
    board[row][col] = step;
    for (int way = 0; way < 8 && callsLeft > 0; way++) {
      int r = row + DOWN[way], c = col + RIGHT[way];
      if (r >= 0 && r < 9 && c >= 0 && c < 9 && board[r][c] == 0) jump(board, r, c, step + 1);
    }
    board[row][col] = 0;
  }

  public static void main(String[] arguments) {
    callsLeft = new java.util.Scanner(System.in).nextInt();
    jump(new int[9][9], 0, 0, 1);
  }
}
