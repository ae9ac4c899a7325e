class Solution {
  int[] nums;
  List<Integer> path = new ArrayList<>();
  List<List<Integer>> results = new ArrayList<>();

  void grow(int start) {
    int n = nums.length;
    results.add(new ArrayList<>(path));   //: save     //? no-copy: results.add(path);
    for (int i = start; i < n; i++) {     //: loop
      path.add(nums[i]);                  //: choose
      grow(i + 1);                        //: explore  //? same-again: grow(start + 1);
      path.remove(path.size() - 1);       //: undo     //? no-undo: // no undo
    }
  }

  List<List<Integer>> subsets(int[] given) {
    nums = given;
    grow(0);
    return results;
  }
}
