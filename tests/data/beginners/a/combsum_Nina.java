import java.util.*;

class Solution {
    static List<List<Integer>> ways = new ArrayList<>();
    static Stack<Integer> stack = new Stack<>();

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        solve(candidates, candidates.length - 1, target);
        return ways;
    }

    static void solve(int[] c, int i, int left) {
        if (left == 0) {
            ways.add(new ArrayList<>(stack));
            return;
        }
        if (i < 0 || left < 0) return;

        stack.push(c[i]);
        solve(c, i, left - c[i]);   // use it (again)
        stack.pop();
        solve(c, i - 1, left);      // done with it
    }
}
