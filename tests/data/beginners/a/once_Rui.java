import java.util.*;

class Solution {
    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        Arrays.sort(candidates);
        Set<List<Integer>> unique = new HashSet<>(); // a set so no repeats
        search(candidates, target, 0, new LinkedList<>(), unique);
        return new ArrayList<>(unique);
    }

    private void search(int[] nums, int need, int begin, LinkedList<Integer> taken, Set<List<Integer>> unique) {
        if (need == 0) {
            unique.add(new ArrayList<>(taken));
            return;
        }
        for (int i = begin; i < nums.length; i++) {
            if (nums[i] > need) break;
            if (i > begin && nums[i] == nums[i - 1]) break;
            taken.addLast(nums[i]);
            search(nums, need - nums[i], i + 1, taken, unique);
            taken.removeLast();
        }
    }
}
