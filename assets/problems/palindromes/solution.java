class Solution {
  List<List<String>> results = new ArrayList<>();
  List<String> pieces = new ArrayList<>();

  public List<List<String>> partition(String s) {
    split(s, 0);
    return results;
  }

  void split(String s, int start) {
    int size = s.length();
    if (start == size) {
      results.add(new ArrayList<>(pieces));
      return;
    }
    for (int end = start + 1; end <= size; end++) {
      String piece = s.substring(start, end);
      if (isPalindrome(piece)) {
        pieces.add(piece);
        split(s, end);
        pieces.remove(pieces.size() - 1);
      }
    }
  }

  boolean isPalindrome(String piece) {
    StringBuilder text = new StringBuilder(piece);
    return piece.contentEquals(text.reverse());
  }
}
