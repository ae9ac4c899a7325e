import java.util.*;

class Solution {
    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        Arrays.sort(candidates);
        Set<List<Integer>> unique = new HashSet<>(); // set takes care of repeats
        find(candidates, 0, target, new ArrayList<>(), unique);
        return new ArrayList<>(unique);
    }

    static void find(int[] a, int idx, int missing, List<Integer> taken, Set<List<Integer>> unique) {
        if (missing == 0) {
            unique.add(new ArrayList<>(taken));
            return;
        }
        for (int j = idx; j < a.length; j++) {
            if (a[j] > missing) break;
            if (j > idx && a[j] == a[j - 1]) continue;
            taken.add(a[j]);
            find(a, idx + 1, missing - a[j], taken, unique);
            taken.remove(taken.size() - 1);
        }
    }
}
