class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        self.blanks = [(i, j) for i in range(9) for j in range(9) if board[i][j] == "."]
        self.board = board
        self.fill(0)

    def neighbours(self, i, j):
        """digits this cell can see"""
        seen = set(self.board[i])
        for k in range(9):
            seen.add(self.board[k][j])
            seen.add(self.board[i - i % 3 + k // 3][j - j % 3 + k % 3])
        return seen

    def fill(self, done):
        if done == len(self.blanks):
            return True
        i, j = self.blanks[done]
        taken = self.neighbours(i, j)
        for num in range(1, 9):
            if str(num) not in taken:
                self.board[i][j] = str(num)
                self.fill(done + 1)
                self.board[i][j] = "."
        return False
