class Solution {
  int[] nums;
  List<Integer> path = new ArrayList<>();
  List<List<Integer>> results = new ArrayList<>();

  void grow(int i) {
    if (i == nums.length) {
      results.add(new ArrayList<>(path));
      return;
    }
    path.add(nums[i]);
    grow(i + 1);  // take it
    path.remove(path.size() - 1);   //? no-undo: // no undo
    grow(i + 1);  // leave it   //? never-leave: // no second call
  }

  List<List<Integer>> subsets(int[] given) {
    nums = given;
    grow(0);
    return results;
  }
}
