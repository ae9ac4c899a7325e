// A knight's walks on the 9 by 9 corner of a board. Its input is how many calls to make, and the side
// of the whole board, the rest of which never changes.
#include <iostream>
#include <vector>
using namespace std;

const int DOWN[8] = {1, 2, 2, 1, -1, -2, -2, -1}, RIGHT[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int calls_left, side;

void jump(vector<vector<int>> &board, int row, int col, int step) {
  calls_left--;
  board[row][col] = step;
  for (int way = 0; way < 8 && calls_left > 0; way++) {
    int r = row + DOWN[way], c = col + RIGHT[way];
    if (r >= 0 && r < 9 && c >= 0 && c < 9 && !board[r][c]) jump(board, r, c, step + 1);
  }
  board[row][col] = 0;
}

int main() {
  cin >> calls_left >> side;
  vector<vector<int>> board(side, vector<int>(side));
  jump(board, 0, 0, 1);
}
