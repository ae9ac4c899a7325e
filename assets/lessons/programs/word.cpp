class Solution {
public:
  vector<vector<char>> board;
  string word;

  vector<pair<int, int>> beside(int r, int c) {
    vector<pair<int, int>> cells;
    if (c > 0) cells.push_back({r, c - 1});
    if (c + 1 < board[0].size()) cells.push_back({r, c + 1});
    if (r > 0) cells.push_back({r - 1, c});
    if (r + 1 < board.size()) cells.push_back({r + 1, c});
    return cells;
  }

  bool spell(int r, int c, int k) {
    if (k == word.size() - 1)              //: arrive
      return true;
    board[r][c] = '#';                     //: mark
    for (auto cell : beside(r, c)) {       //: loop
      int y = cell.first, x = cell.second;
      if (board[y][x] != word[k + 1])      //: test
        continue;
      bool found = spell(y, x, k + 1);     //: explore
      if (found) return true;              //: pass-up  //? first-only: return found;
    }
    board[r][c] = word[k];                 //: unmark
    return false;                          //: fail     //? always: return true;
  }

  bool exist(vector<vector<char>> letters, string wanted) {
    board = letters;
    word = wanted;
    for (int r = 0; r < board.size(); r++)
      for (int c = 0; c < board[0].size(); c++)
        if (board[r][c] == word[0] && spell(r, c, 0))
          return true;
    return false;
  }
};
