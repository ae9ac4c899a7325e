class Solution {
  public List<List<Integer>> subsetsWithDup(int[] nums) {
    return new ArrayList<>();
  }
}
