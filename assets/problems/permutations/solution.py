class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        results = []
        chosen = []
        used = [False] * len(nums)

        def extend():
            if len(chosen) == len(nums):
                results.append(chosen.copy())
                return
            for i in range(len(nums)):
                if used[i]:
                    continue
                used[i] = True
                chosen.append(nums[i])
                extend()
                chosen.pop()
                used[i] = False

        extend()
        return results
