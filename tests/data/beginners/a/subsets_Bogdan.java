import java.util.*;

class Solution
{
    public List<List<Integer>> subsets(int[] nums)
    {
        List<List<Integer>> powerSet = new ArrayList<List<Integer>>();
        ArrayList<Integer> oneSet = new ArrayList<Integer>();
        build(nums, 0, oneSet, powerSet);
        return powerSet;
    }

    public void build(int[] nums, int from, ArrayList<Integer> oneSet, List<List<Integer>> powerSet)
    {
        powerSet.add(new ArrayList<Integer>(oneSet));
        for (int k = from; k < nums.length; k++)
        {
            oneSet.add(nums[k]);
            build(nums, from + 1, oneSet, powerSet);
            oneSet.remove(nums[k]); // take it out again
        }
    }
}
