import java.util.*;

// Ben K, lab 7
class Solution
{
    public List<List<Integer>> subsets(int[] nums)
    {
        List<List<Integer>> allSets = new ArrayList<List<Integer>>();
        ArrayList<Integer> bag = new ArrayList<Integer>();
        decide(nums, 0, bag, allSets);
        return allSets;
    }

    public void decide(int[] nums, int which, ArrayList<Integer> bag, List<List<Integer>> allSets)
    {
        if (which == nums.length)
        {
            allSets.add(bag);
        }
        else
        {
            //leave it out
            decide(nums, which + 1, bag, allSets);
            //put it in
            bag.add(nums[which]);
            decide(nums, which + 1, bag, allSets);
            bag.remove(nums[which]);
        }
    }
}
