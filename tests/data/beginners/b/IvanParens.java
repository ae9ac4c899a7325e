import java.util.*;

class Solution {
    StringBuilder sb = new StringBuilder();

    public List<String> generateParenthesis(int n) {
        List<String> good = new LinkedList<>();
        gen(n, n, good);
        return good;
    }

    // l and r = how many are still in my pocket
    void gen(int l, int r, List<String> good) {
        if (l == 0 && r == 0) {
            good.add(sb.toString());
            return;
        }
        if (l > 0) {
            sb.append('(');
            gen(l - 1, r, good);
            sb.setLength(sb.length() - 1);
        }
        if (r > l) {
            sb.append(')');
            gen(l, r - 1, good);
        }
    }
}
