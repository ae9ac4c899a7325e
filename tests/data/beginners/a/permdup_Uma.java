import java.util.*;

class Solution {
	List<List<Integer>> finalList;
	List<Integer> tempList;
	boolean[] picked;

	public List<List<Integer>> permuteUnique(int[] nums) {
		finalList = new ArrayList<>();
		tempList = new ArrayList<>();
		picked = new boolean[nums.length];
		recurse(nums);
		return finalList;
	}

	public void recurse(int[] nums) {
		if(tempList.size() == nums.length) {
			finalList.add(tempList);
		}
		else {
			int previous = 0;
			for(int i=0; i<nums.length; i++) {
				if(picked[i] == false && nums[i] != previous) {
					previous = nums[i];
					picked[i] = true;
					tempList.add(nums[i]);
					recurse(nums);
					tempList.remove(tempList.size()-1);
					picked[i] = false;
				}
			}
		}
	}
}
