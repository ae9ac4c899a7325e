class Solution {
public:
  vector<vector<string>> partition(string s) {
    split(s, 0);
    return results;
  }

private:
  vector<vector<string>> results;
  vector<string> pieces;

  void split(const string& s, int start) {
    int size = s.size();
    if (start == size) {
      results.push_back(pieces);
      return;
    }
    for (int end = start + 1; end <= size; end++) {
      string piece = s.substr(start, end - start);
      if (isPalindrome(piece)) {
        pieces.push_back(piece);
        split(s, end);
        pieces.pop_back();
      }
    }
  }

  bool isPalindrome(const string& piece) {
    string reversed(piece.rbegin(), piece.rend());
    return piece == reversed;
  }
};
