class Solution {
public:
  int n;
  vector<int> nums, path;
  vector<bool> used;
  vector<vector<int>> results;

  void grow() {
    if (path.size() == n) {                   //? save-all: if (true) {
      results.push_back(path);                //: save
      return;                                 //? save-all: // and go on
    }
    for (int i = 0; i < n; i++) {             //: loop
      if (used[i]) continue;                  //: test     //? no-test: // no test
      used[i] = true;                         //: mark     //? no-mark: // no mark
      path.push_back(nums[i]);                //: choose
      grow();                                 //: explore
      path.pop_back();                        //: undo
      used[i] = false;                        //: unmark   //? still-marked: used[i] = true;
    }
  }

  vector<vector<int>> permute(vector<int> given) {
    nums = given;
    n = nums.size();
    used.assign(n, false);
    grow();
    return results;
  }
};
