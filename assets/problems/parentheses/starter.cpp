class Solution {
public:
  vector<string> generateParenthesis(int n) {
    return {};
  }
};
