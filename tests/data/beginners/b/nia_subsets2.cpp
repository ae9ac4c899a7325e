class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        vector<vector<int>> output;
        vector<int> temp;
        std::sort(nums.begin(), nums.end());
        helper(nums, 0, temp, output);
        return output;
    }

private:
    void helper(vector<int>& nums, int begin, vector<int> temp,
                vector<vector<int>> output) {
        output.push_back(temp);

        for (int i = begin; i < (int)nums.size(); i++) {
            /* no duplicates */
            if (i > 0 && nums[i] == nums[i - 1]) {
                continue;
            }
            temp.push_back(nums[i]);
            helper(nums, i + 1, temp, output);
            temp.pop_back();
        }
    }
};
