class Solution:
    def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
        results = []
        chosen = []
        nums = sorted(candidates)

        def is_repeat(start, i):
            return i > start and nums[i] == nums[i - 1]

        def extend(start, remaining):
            if remaining == 0:
                results.append(chosen.copy())
                return
            for i in range(start, len(nums)):
                if nums[i] > remaining:
                    break
                if is_repeat(start, i):
                    continue
                chosen.append(nums[i])
                extend(i + 1, remaining - nums[i])
                chosen.pop()

        extend(0, target)
        return results
