class Solution {
  int n;
  int[] nums;
  boolean[] used;
  List<Integer> path = new ArrayList<>();
  List<List<Integer>> results = new ArrayList<>();

  void grow() {
    if (path.size() == n) {                 //? save-all: if (true) {
      results.add(new ArrayList<>(path));   //: save
      return;                               //? save-all: // and go on
    }
    for (int i = 0; i < n; i++) {           //: loop
      if (used[i]) continue;                //: test     //? no-test: // no test
      used[i] = true;                       //: mark     //? no-mark: // no mark
      path.add(nums[i]);                    //: choose
      grow();                               //: explore
      path.remove(path.size() - 1);         //: undo
      used[i] = false;                      //: unmark   //? still-marked: used[i] = true;
    }
  }

  List<List<Integer>> permute(int[] given) {
    nums = given;
    n = nums.length;
    used = new boolean[n];
    grow();
    return results;
  }
}
