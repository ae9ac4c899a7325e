class Solution {
    vector<vector<int>> all;
    set<int> tried;

    void place(vector<int> a, int at) {
        if (at == (int)a.size()) {
            all.push_back(a);
            return;
        }
        tried.clear();  // new position, nothing tried yet
        for (int i = at; i < (int)a.size(); i++) {
            if (tried.count(a[i])) continue;
            tried.insert(a[i]);
            swap(a[at], a[i]);
            place(a, at + 1);
            swap(a[at], a[i]);
        }
    }

public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        all.clear();
        place(nums, 0);
        return all;
    }
};
