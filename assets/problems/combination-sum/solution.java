class Solution {
  List<List<Integer>> results = new ArrayList<>();
  List<Integer> chosen = new ArrayList<>();
  int[] nums;

  public List<List<Integer>> combinationSum(int[] candidates, int target) {
    nums = candidates.clone();
    Arrays.sort(nums);
    extend(0, target);
    return results;
  }

  void extend(int start, int remaining) {
    if (remaining == 0) {
      results.add(new ArrayList<>(chosen));
      return;
    }
    for (int i = start; i < nums.length; i++) {
      if (nums[i] > remaining) {
        break;
      }
      chosen.add(nums[i]);
      extend(i, remaining - nums[i]);
      chosen.remove(chosen.size() - 1);
    }
  }
}
