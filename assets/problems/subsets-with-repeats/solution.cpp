class Solution {
public:
  vector<vector<int>> subsetsWithDup(vector<int>& nums) {
    sort(nums.begin(), nums.end());
    extend(nums, 0);
    return results;
  }

private:
  vector<vector<int>> results;
  vector<int> chosen;

  void extend(vector<int>& nums, int start) {
    results.push_back(chosen);
    for (int i = start; i < nums.size(); i++) {
      if (i > start && nums[i] == nums[i - 1]) {
        continue;
      }
      chosen.push_back(nums[i]);
      extend(nums, i + 1);
      chosen.pop_back();
    }
  }
};
