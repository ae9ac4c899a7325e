class Solution {
  public List<List<String>> partition(String s) {
    return new ArrayList<>();
  }
}
