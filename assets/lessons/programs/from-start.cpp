class Solution {
public:
  vector<int> nums, path;
  vector<vector<int>> results;   //? no-copy: vector<vector<int>*> results;

  void grow(int start) {
    int n = nums.size();
    results.push_back(path);            //: save     //? no-copy: results.push_back(&path);
    for (int i = start; i < n; i++) {   //: loop
      path.push_back(nums[i]);          //: choose
      grow(i + 1);                      //: explore  //? same-again: grow(start + 1);
      path.pop_back();                  //: undo     //? no-undo: // no undo
    }
  }

  vector<vector<int>> subsets(vector<int> given) {   //? no-copy: int subsets(vector<int> given) {
    nums = given;
    grow(0);
    return results;   //? no-copy: return results.size();
  }
};
