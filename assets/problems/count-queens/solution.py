class Solution:
    def totalNQueens(self, n: int) -> int:
        count = 0
        board = [["."] * n for _ in range(n)]

        def is_safe(row, col):
            for above in range(row):
                queen = board[above].index("Q")
                apart = abs(queen - col)
                if apart == 0 or apart == row - above:
                    return False
            return True

        def place(row):
            nonlocal count
            if row == n:
                count += 1
                return
            for col in range(n):
                if is_safe(row, col):
                    board[row][col] = "Q"
                    place(row + 1)
                    board[row][col] = "."

        place(0)
        return count
