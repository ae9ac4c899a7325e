class Solution {
  public List<String> generateParenthesis(int n) {
    return new ArrayList<>();
  }
}
