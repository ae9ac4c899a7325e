class Solution {
public:
  vector<int> nums;
  vector<vector<int>> results;

  void grow(int start, vector<int> path) {
    int n = nums.size();
    results.push_back(path);
    for (int i = start; i < n; i++) {
      vector<int> longer = path;
      longer.push_back(nums[i]);
      grow(i + 1, longer);
    }
  }

  vector<vector<int>> subsets(vector<int> given) {
    nums = given;
    grow(0, {});
    return results;
  }
};
