class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        sorted(nums)   # so the same numbers are next to each other
        L = len(nums)
        found, stack = [], []

        def bt(i):
            if i >= L:
                found.append(stack.copy())
                return
            stack.append(nums[i])
            bt(i+1)
            stack.pop()
            # not taking it = not taking any of its twins
            while i+1 < L and nums[i] == nums[i+1]:
                i += 1
            bt(i+1)

        bt(0)
        return found
