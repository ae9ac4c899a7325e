import java.util.*;

class Solution {
  ArrayList<String> good = new ArrayList<>();
  char[] buf;

  public List<String> generateParenthesis(int n) {
    buf = new char[n * 2];
    fill(0);
    return good;
  }

  // make every string then keep the ok ones
  void fill(int pos) {
    if (pos == buf.length) {
      if (isOk()) good.add(new String(buf));
      return;
    }
    for (char c : new char[] {'(', ')'}) {
      buf[pos] = c;
      fill(pos++);
    }
  }

  boolean isOk() {
    int depth = 0;
    for (int i = 0; i < buf.length; i++) {
      if (buf[i] == '(') depth++;
      else depth--;
    }
    return depth == 0;
  }
}
