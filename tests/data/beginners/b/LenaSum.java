import java.util.*;

class Solution {
  List<List<Integer>> ways = new ArrayList<>();
  Stack<Integer> coins = new Stack<>();
  int total = 0;

  public List<List<Integer>> combinationSum(int[] candidates, int target) {
    search(candidates, target, 0);
    return ways;
  }

  private void search(int[] candidates, int target, int first) {
    if (total > target) return; // too much
    if (total == target) {
      ways.add(new ArrayList<>(coins));
      return;
    }
    for (int i = first; i < candidates.length; i++) {
      coins.push(candidates[i]);
      total += candidates[i];
      search(candidates, target, i + 1);
      coins.pop();
    }
  }
}
