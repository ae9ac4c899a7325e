class Solution {
  List<List<Integer>> results = new ArrayList<>();
  List<Integer> chosen = new ArrayList<>();
  boolean[] used;

  public List<List<Integer>> permute(int[] nums) {
    used = new boolean[nums.length];
    extend(nums);
    return results;
  }

  void extend(int[] nums) {
    if (chosen.size() == nums.length) {
      results.add(new ArrayList<>(chosen));
      return;
    }
    for (int i = 0; i < nums.length; i++) {
      if (used[i]) {
        continue;
      }
      used[i] = true;
      chosen.add(nums[i]);
      extend(nums);
      chosen.remove(chosen.size() - 1);
      used[i] = false;
    }
  }
}
