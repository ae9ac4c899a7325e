class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        output = []
        self.helper(nums, [], output)
        return output

    def helper(self, remaining, chosen, output):
        # dont add the same one twice
        if chosen not in output:
            output.append(chosen)
        for index, value in enumerate(remaining):
            self.helper(remaining[index+1:], chosen + [value], output)
