class Solution {
  List<String> results = new ArrayList<>();
  StringBuilder text = new StringBuilder();

  public List<String> generateParenthesis(int n) {
    extend(n, 0, 0);
    return results;
  }

  void extend(int n, int opened, int closed) {
    if (closed == n) {
      results.add(text.toString());
      return;
    }
    if (opened < n) {
      text.append('(');
      extend(n, opened + 1, closed);
      text.deleteCharAt(text.length() - 1);
    }
    if (closed < opened) {
      text.append(')');
      extend(n, opened, closed + 1);
      text.deleteCharAt(text.length() - 1);
    }
  }
}
