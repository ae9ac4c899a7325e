class Solution {
public:
  vector<string> generateParenthesis(int n) {
    extend(n, 0, 0);
    return results;
  }

private:
  vector<string> results;
  string text;

  void extend(int n, int opened, int closed) {
    if (closed == n) {
      results.push_back(text);
      return;
    }
    if (opened < n) {
      text.push_back('(');
      extend(n, opened + 1, closed);
      text.pop_back();
    }
    if (closed < opened) {
      text.push_back(')');
      extend(n, opened, closed + 1);
      text.pop_back();
    }
  }
};
