#include <vector>
using namespace std;
typedef vector<int> vi;
#define pb push_back
#define rep(i,n) for(int i=0;i<(int)(n);++i)

class Solution {
  vector<vi> out;
  void go(vi& v, vi cur, int mask) {
    if (cur.size() == v.size()) { out.pb(cur); return; }
    rep(i, v.size()) {
      if (mask & (1 << i) == 0) {
        vi nxt = cur;
        nxt.pb(v[i]);
        go(v, nxt, mask | (1 << i));
      }
    }
  }
public:
  vector<vector<int>> permute(vector<int>& nums) {
    go(nums, vi(), 0);
    return out;
  }
};
