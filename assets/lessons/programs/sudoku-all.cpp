class Solution {
public:
  vector<vector<int>> board;
  int solutions = 0;

  int firstBlank() {
    for (int cell = 0; cell < 16; cell++)
      if (board[cell / 4][cell % 4] == 0)
        return cell;
    return -1;
  }

  bool fits(int r, int c, int digit) {
    for (int i = 0; i < 4; i++)
      if (board[r][i] == digit || board[i][c] == digit)
        return false;
    return true;
  }

  void fill() {
    int cell = firstBlank();
    if (cell < 0) {
      solutions++;
      return;
    }
    int r = cell / 4, c = cell % 4;
    for (int d = 1; d <= 4; d++)
      if (fits(r, c, d)) {
        board[r][c] = d;
        fill();
        board[r][c] = 0;
      }
  }

  int sudoku(vector<vector<int>> given) {
    board = given;
    fill();
    return solutions;
  }
};
