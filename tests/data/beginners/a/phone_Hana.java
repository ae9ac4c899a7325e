import java.util.*;

class Solution {
    static final String[] KEYPAD = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    public List<String> letterCombinations(String digits) {
        List<String> words = new LinkedList<>();
        if (digits == null || digits.isEmpty()) return words;
        spell(digits, new StringBuilder(), words);
        return words;
    }

    void spell(String digits, StringBuilder sb, List<String> words) {
        if (sb.length() == digits.length()) {
            words.add(sb.toString());
            return;
        }
        int key = (int) digits.charAt(sb.length());
        String letters = KEYPAD[key];
        for (char c : letters.toCharArray()) {
            sb.append(c);
            spell(digits, sb, words);
            sb.setLength(sb.length() - 1);
        }
    }
}
