class Solution {
  int n;
  int[] nums;
  List<Integer> path = new ArrayList<>();
  List<List<Integer>> results = new ArrayList<>();

  void grow(int start) {
    results.add(new ArrayList<>(path));   //: save
    for (int i = start; i < n; i++) {     //: loop
      if (i > start)                      //: not-first  //? parent: if (i > 0)
        if (nums[i] == nums[i - 1])       //: equal
          continue;                       //: skip       //? no-skip: {}  //? give-up: break;
      path.add(nums[i]);                  //: choose
      grow(i + 1);                        //: explore
      path.remove(path.size() - 1);       //: undo
    }
  }

  List<List<Integer>> subsets(int[] given) {
    nums = given;
    n = nums.length;
    Arrays.sort(nums);   //? unsorted: // no sorting
    grow(0);
    return results;
  }
}
