class Solution {
public:
  bool exist(vector<vector<char>>& board, string word) {
    this->board = board;
    this->word = word;
    for (int row = 0; row < board.size(); row++) {
      for (int col = 0; col < board[0].size(); col++) {
        if (board[row][col] == word[0] && spell(row, col, 0)) {
          return true;
        }
      }
    }
    return false;
  }

private:
  vector<vector<char>> board;
  string word;

  bool spell(int row, int col, int index) {
    board[row][col] = '#';
    if (index == word.size() - 1) {
      return true;
    }
    for (auto cell : neighbours(row, col)) {
      int r = cell.first;
      int c = cell.second;
      if (board[r][c] == word[index + 1]) {
        if (spell(r, c, index + 1)) {
          return true;
        }
      }
    }
    board[row][col] = word[index];
    return false;
  }

  vector<pair<int, int>> neighbours(int row, int col) {
    vector<pair<int, int>> cells;
    if (col > 0) {
      cells.push_back({row, col - 1});
    }
    if (col + 1 < board[0].size()) {
      cells.push_back({row, col + 1});
    }
    if (row > 0) {
      cells.push_back({row - 1, col});
    }
    if (row + 1 < board.size()) {
      cells.push_back({row + 1, col});
    }
    return cells;
  }
};
