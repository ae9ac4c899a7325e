class Solution {
public:
  vector<vector<int>> permuteUnique(vector<int>& nums) {
    sort(nums.begin(), nums.end());
    used.assign(nums.size(), false);
    extend(nums);
    return results;
  }

private:
  vector<vector<int>> results;
  vector<int> chosen;
  vector<bool> used;

  void extend(vector<int>& nums) {
    if (chosen.size() == nums.size()) {
      results.push_back(chosen);
      return;
    }
    for (int i = 0; i < nums.size(); i++) {
      if (used[i] || hasUnusedTwin(nums, i)) {
        continue;
      }
      used[i] = true;
      chosen.push_back(nums[i]);
      extend(nums);
      chosen.pop_back();
      used[i] = false;
    }
  }

  bool hasUnusedTwin(vector<int>& nums, int i) {
    if (i == 0 || used[i - 1]) {
      return false;
    }
    return nums[i] == nums[i - 1];
  }
};
