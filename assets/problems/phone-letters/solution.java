class Solution {
  List<String> results = new ArrayList<>();
  List<String> keys = new ArrayList<>();
  StringBuilder text = new StringBuilder();

  public List<String> letterCombinations(String digits) {
    String[] keypad = {
      "", "", "abc", "def", "ghi",
      "jkl", "mno", "pqrs", "tuv", "wxyz",
    };
    for (char digit : digits.toCharArray()) {
      keys.add(keypad[digit - '0']);
    }
    extend(0);
    return results;
  }

  void extend(int index) {
    if (index == keys.size()) {
      results.add(text.toString());
      return;
    }
    String key = keys.get(index);
    for (char letter : key.toCharArray()) {
      text.append(letter);
      extend(index + 1);
      text.deleteCharAt(text.length() - 1);
    }
  }
}
