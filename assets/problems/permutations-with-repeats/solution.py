class Solution:
    def permuteUnique(self, nums: List[int]) -> List[List[int]]:
        results = []
        chosen = []
        used = [False] * len(nums)

        def has_unused_twin(i):
            if i == 0 or used[i - 1]:
                return False
            return nums[i] == nums[i - 1]

        def extend():
            if len(chosen) == len(nums):
                results.append(chosen.copy())
                return
            for i in range(len(nums)):
                if used[i] or has_unused_twin(i):
                    continue
                used[i] = True
                chosen.append(nums[i])
                extend()
                chosen.pop()
                used[i] = False

        nums.sort()
        extend()
        return results
