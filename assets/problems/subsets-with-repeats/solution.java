class Solution {
  List<List<Integer>> results = new ArrayList<>();
  List<Integer> chosen = new ArrayList<>();

  public List<List<Integer>> subsetsWithDup(int[] nums) {
    Arrays.sort(nums);
    extend(nums, 0);
    return results;
  }

  void extend(int[] nums, int start) {
    results.add(new ArrayList<>(chosen));
    for (int i = start; i < nums.length; i++) {
      if (i > start && nums[i] == nums[i - 1]) {
        continue;
      }
      chosen.add(nums[i]);
      extend(nums, i + 1);
      chosen.remove(chosen.size() - 1);
    }
  }
}
