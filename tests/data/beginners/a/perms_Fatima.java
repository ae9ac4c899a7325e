import java.util.ArrayList;
import java.util.List;

/**
 * Lab 7 - permutations by swapping
 */
class Solution {
    private List<List<Integer>> results = new ArrayList<>();

    public List<List<Integer>> permute(int[] nums) {
        arrange(nums, 0);
        return results;
    }

    private void arrange(int[] arr, int fixed) {
        if (fixed == arr.length - 1) {
            List<Integer> row = new ArrayList<>();
            for (int x : arr) {
                row.add(x);
            }
            results.add(row);
            return;
        }
        for (int i = fixed + 1; i < arr.length; i++) {
            swap(arr, fixed, i);
            arrange(arr, fixed + 1);
            swap(arr, fixed, i);
        }
    }

    private void swap(int[] arr, int a, int b) {
        int temp = arr[a];
        arr[a] = arr[b];
        arr[b] = arr[a];
    }
}
