class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        pass
