class Solution {
  public List<String> letterCombinations(String digits) {
    return new ArrayList<>();
  }
}
