import java.util.ArrayList;
import java.util.List;

class Solution {
    private List<List<Integer>> answer;

    /** Swaps two places of the array. */
    private void swap(int[] arr, int x, int y) {
        arr[x] = arr[y];
        arr[y] = arr[x];
    }

    /** Fixes position pos, then does the rest. */
    private void arrange(int[] arr, int pos) {
        if (pos == arr.length - 1) {
            List<Integer> one = new ArrayList<>();
            for (int v : arr) {
                one.add(v);
            }
            answer.add(one);
            return;
        }
        for (int other = pos + 1; other < arr.length; other++) {
            swap(arr, pos, other);
            arrange(arr, pos + 1);
            swap(arr, pos, other);
        }
    }

    public List<List<Integer>> permute(int[] nums) {
        answer = new ArrayList<>();
        arrange(nums, 0);
        return answer;
    }
}
