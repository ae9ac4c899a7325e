#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        int n = candidates.size();
        vector<int> times(n, 0); // how many times i take each one
        vector<vector<int>> res;

        function<void(int,int)> go = [&](int id, int rem) {
            if (id == n) {
                if (rem != 0) return;
                vector<int> w;
                for (int i = 0; i < n; i++)
                    for (int j = 0; j < times[i]; j++)
                        w.push_back(times[i]);
                res.push_back(w);
                return;
            }
            for (int t = 0; t * candidates[id] < rem; t++) {
                times[id] = t;
                go(id + 1, rem - t * candidates[id]);
            }
        };
        go(0, target);
        return res;
    }
};
