class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        found = False

        def look(r, c, n, trail):
            try:
                letter = board[r][c]
            except IndexError:
                return   # fell off the board
            if letter != word[n] or (r, c) in trail:
                return
            if n == len(word) - 1:
                found = True
                return
            for r2, c2 in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
                look(r2, c2, n+1, trail | {(r, c)})

        for r in range(len(board)):
            for c in range(len(board[r])):
                look(r, c, 0, set())
                if found:
                    return True
        return False
