class Solution {
  public List<List<Integer>> combinationSum2(int[] candidates, int target) {
    return new ArrayList<>();
  }
}
