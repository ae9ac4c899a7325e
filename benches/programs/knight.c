/* As knight.cpp. */
#include <stdio.h>

const int DOWN[8] = {1, 2, 2, 1, -1, -2, -2, -1}, RIGHT[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int calls_left, board[9][9];

void jump(int row, int col, int step) {
  calls_left--;
  board[row][col] = step;
  for (int way = 0; way < 8 && calls_left > 0; way++) {
    int r = row + DOWN[way], c = col + RIGHT[way];
    if (r >= 0 && r < 9 && c >= 0 && c < 9 && !board[r][c]) jump(r, c, step + 1);
  }
  board[row][col] = 0;
}

int main(void) {
  scanf("%d", &calls_left);
  jump(0, 0, 1);
  return 0;
}
