class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        results = []
        board = [["."] * n for _ in range(n)]

        def is_safe(row, col):
            for above in range(row):
                queen = board[above].index("Q")
                apart = abs(queen - col)
                if apart == 0 or apart == row - above:
                    return False
            return True

        def picture():
            return ["".join(line) for line in board]

        def place(row):
            if row == n:
                results.append(picture())
                return
            for col in range(n):
                if is_safe(row, col):
                    board[row][col] = "Q"
                    place(row + 1)
                    board[row][col] = "."

        place(0)
        return results
