class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        def neighbours(row, col):
            cells = []
            if col > 0:
                cells.append((row, col - 1))
            if col + 1 < len(board[0]):
                cells.append((row, col + 1))
            if row > 0:
                cells.append((row - 1, col))
            if row + 1 < len(board):
                cells.append((row + 1, col))
            return cells

        def spell(row, col, index):
            board[row][col] = "#"
            if index == len(word) - 1:
                return True
            for cell in neighbours(row, col):
                r, c = cell
                if board[r][c] == word[index + 1]:
                    if spell(r, c, index + 1):
                        return True
            board[row][col] = word[index]
            return False

        for row in range(len(board)):
            for col in range(len(board[0])):
                if board[row][col] == word[0]:
                    if spell(row, col, 0):
                        return True
        return False
