class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        def next_blank(start):
            for cell in range(start, 81):
                if board[cell // 9][cell % 9] == ".":
                    return cell
            return -1

        def fits(row, col, digit):
            top = row - row % 3
            left = col - col % 3
            for i in range(9):
                if board[row][i] == digit:
                    return False
                if board[i][col] == digit:
                    return False
                if board[top + i // 3][left + i % 3] == digit:
                    return False
            return True

        def fill(start):
            cell = next_blank(start)
            if cell == -1:
                return True
            row = cell // 9
            col = cell % 9
            for digit in "123456789":
                if fits(row, col, digit):
                    board[row][col] = digit
                    if fill(cell + 1):
                        return True
                    board[row][col] = "."
            return False

        fill(0)
