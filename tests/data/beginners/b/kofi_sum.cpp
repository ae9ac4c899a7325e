#define pb push_back
#define sz(x) (int)(x).size()
typedef vector<int> vi;

class Solution {
public:
    vector<vi> res; vi cur;
    void go(vi &c, int from, int rem) {
        if (!rem) { res.pb(cur); return; }
        for (int i = from; i < sz(c); i++) {
            if (c[i] > rem) break; // rest are too big
            cur.pb(c[i]);
            go(c, i, rem - c[i]);
            cur.pop_back();
        }
    }
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        res.clear();
        go(candidates, 0, target);
        return res;
    }
};
