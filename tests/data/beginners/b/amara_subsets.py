class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        powerset = []

        def grow(start, so_far):
            # every node of the tree is a subset
            powerset.append(so_far)
            for i in range(start, len(nums)):
                bigger = so_far + [nums[i]]
                grow(start + 1, bigger)

        grow(0, [])
        return powerset
