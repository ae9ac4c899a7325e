class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        results = []
        chosen = []

        def is_repeat(start, i):
            return i > start and nums[i] == nums[i - 1]

        def extend(start):
            results.append(chosen.copy())
            for i in range(start, len(nums)):
                if is_repeat(start, i):
                    continue
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        nums.sort()
        extend(0)
        return results
