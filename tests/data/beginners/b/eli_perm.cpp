class Solution {
public:
    // idea: cross a number out when I take it, write it back after
    void build(vector<int>& left, vector<int>& row, vector<vector<int>>& rows)
    {
        if (row.size() == left.size()) {
            rows.push_back(row);
            return;
        }
        for (size_t p = 0; p < left.size(); ++p) {
            if (left[p] == 0) continue;   // crossed out
            int keep = left[p];
            left[p] = 0;
            row.push_back(keep);
            build(left, row, rows);
            row.pop_back();
            left[p] = keep;
        }
    }

    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> rows;
        vector<int> row;
        build(nums, row, rows);
        return rows;
    }
};
