class Solution {
public:
  vector<int> nums, path;
  vector<vector<int>> results;

  void grow(int i) {
    if (i == nums.size()) {
      results.push_back(path);
      return;
    }
    path.push_back(nums[i]);
    grow(i + 1);  // take it
    path.pop_back();   //? no-undo: // no undo
    grow(i + 1);  // leave it   //? never-leave: // no second call
  }

  vector<vector<int>> subsets(vector<int> given) {
    nums = given;
    grow(0);
    return results;
  }
};
