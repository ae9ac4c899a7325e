class Solution:
    def combinationSum(self, candidates: List[int], target: int) -> List[List[int]]:
        results = []
        chosen = []
        nums = sorted(candidates)

        def extend(start, remaining):
            if remaining == 0:
                results.append(chosen.copy())
                return
            for i in range(start, len(nums)):
                if nums[i] > remaining:
                    break
                chosen.append(nums[i])
                extend(i, remaining - nums[i])
                chosen.pop()

        extend(0, target)
        return results
