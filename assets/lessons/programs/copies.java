class Solution {
  int[] nums;
  List<List<Integer>> results = new ArrayList<>();

  void grow(int start, List<Integer> path) {
    int n = nums.length;
    results.add(path);
    for (int i = start; i < n; i++) {
      List<Integer> longer;
      longer = new ArrayList<>(path);
      longer.add(nums[i]);
      grow(i + 1, longer);
    }
  }

  List<List<Integer>> subsets(int[] given) {
    nums = given;
    grow(0, new ArrayList<>());
    return results;
  }
}
