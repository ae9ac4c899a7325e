class Solution {
public:
  int n;
  vector<int> nums, path;
  vector<vector<int>> results;

  void grow(int start) {
    results.push_back(path);            //: save
    for (int i = start; i < n; i++) {   //: loop
      if (i > start)                    //: not-first  //? parent: if (i > 0)
        if (nums[i] == nums[i - 1])     //: equal
          continue;                     //: skip       //? no-skip: {}  //? give-up: break;
      path.push_back(nums[i]);          //: choose
      grow(i + 1);                      //: explore
      path.pop_back();                  //: undo
    }
  }

  vector<vector<int>> subsets(vector<int> given) {
    nums = given;
    n = nums.size();
    sort(nums.begin(), nums.end());   //? unsorted: // no sorting
    grow(0);
    return results;
  }
};
