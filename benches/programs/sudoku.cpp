// Counts the ways to fill an empty Sudoku, until it has made as many calls as its input says.
#include <iostream>
#include <vector>
using namespace std;

long calls_left, ways;

bool fits(vector<vector<char>> &board, int row, int col, char digit) {
  for (int i = 0; i < 9; i++) {
    if (board[row][i] == digit || board[i][col] == digit) return false;
    if (board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
  }
  return true;
}

void solve(vector<vector<char>> &board, int cell) {
  calls_left--;
  if (cell == 81) {
    ways++;
    return;
  }
  int row = cell / 9, col = cell % 9;
  for (char digit = '1'; digit <= '9' && calls_left > 0; digit++) {
    if (!fits(board, row, col, digit)) continue;
    board[row][col] = digit;
    solve(board, cell + 1);
    board[row][col] = '.';
  }
}

int main() {
  cin >> calls_left;
  vector<vector<char>> board(9, vector<char>(9, '.'));
  solve(board, 0);
  cout << ways << endl;
}
