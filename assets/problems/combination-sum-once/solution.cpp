class Solution {
public:
  vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
    nums = candidates;
    sort(nums.begin(), nums.end());
    extend(0, target);
    return results;
  }

private:
  vector<vector<int>> results;
  vector<int> chosen;
  vector<int> nums;

  void extend(int start, int remaining) {
    if (remaining == 0) {
      results.push_back(chosen);
      return;
    }
    for (int i = start; i < nums.size(); i++) {
      if (nums[i] > remaining) {
        break;
      }
      if (i > start && nums[i] == nums[i - 1]) {
        continue;
      }
      chosen.push_back(nums[i]);
      extend(i + 1, remaining - nums[i]);
      chosen.pop_back();
    }
  }
};
