class Solution:
    def uniquePathsIII(self, grid: List[List[int]]) -> int:
        return 0
