class Solution {
  public List<List<Integer>> permuteUnique(int[] nums) {
    return new ArrayList<>();
  }
}
