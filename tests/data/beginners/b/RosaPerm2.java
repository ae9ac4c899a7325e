import java.util.*;

class Solution {
    // numbers go from -10 to 10 so shift them by 10
    int[] howMany = new int[20];
    List<List<Integer>> result = new ArrayList<>();
    int size;

    public List<List<Integer>> permuteUnique(int[] nums) {
        size = nums.length;
        for (int i = 0; i < size; i++)
            howMany[nums[i] + 10]++;
        fill(new LinkedList<Integer>());
        return result;
    }

    void fill(LinkedList<Integer> line) {
        if (line.size() == size) {
            result.add(new ArrayList<Integer>(line));
            return;
        }
        for (int v = 0; v < howMany.length; v++) {
            if (howMany[v] > 0) {
                howMany[v]--;
                line.addLast(v);
                fill(line);
                line.removeLast();
                howMany[v]++;
            }
        }
    }
}
