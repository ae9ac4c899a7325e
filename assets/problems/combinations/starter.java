class Solution {
  public List<List<Integer>> combine(int n, int k) {
    return new ArrayList<>();
  }
}
