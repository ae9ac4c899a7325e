class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        self.h = len(board)
        self.w = len(board[0])
        self.seen = [[False] * self.w] * self.h
        for y in range(self.h):
            for x in range(self.w):
                if self.look(board, word, y, x, 0):
                    return True
        return False

    def look(self, board, word, y, x, n):
        if n == len(word):
            return True
        if y >= self.h or x >= self.w:
            return False
        if self.seen[y][x] or board[y][x] != word[n]:
            return False
        self.seen[y][x] = True
        up = self.look(board, word, y - 1, x, n + 1)
        down = self.look(board, word, y + 1, x, n + 1)
        left = self.look(board, word, y, x - 1, n + 1)
        right = self.look(board, word, y, x + 1, n + 1)
        return up or down or left or right
