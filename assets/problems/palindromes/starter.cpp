class Solution {
public:
  vector<vector<string>> partition(string s) {
    return {};
  }
};
