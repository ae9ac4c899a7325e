class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        results = []
        chosen = []

        def extend(start):
            results.append(chosen.copy())
            for i in range(start, len(nums)):
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return results
