class Solution {
public:
  vector<string> letterCombinations(string digits) {
    vector<string> keypad = {
      "", "", "abc", "def", "ghi",
      "jkl", "mno", "pqrs", "tuv", "wxyz",
    };
    for (char digit : digits) {
      keys.push_back(keypad[digit - '0']);
    }
    extend(0);
    return results;
  }

private:
  vector<string> results;
  vector<string> keys;
  string text;

  void extend(int index) {
    if (index == keys.size()) {
      results.push_back(text);
      return;
    }
    for (char letter : keys[index]) {
      text.push_back(letter);
      extend(index + 1);
      text.pop_back();
    }
  }
};
