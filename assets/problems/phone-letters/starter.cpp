class Solution {
public:
  vector<string> letterCombinations(string digits) {
    return {};
  }
};
