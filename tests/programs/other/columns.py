class Solution:
    def solveNQueens(self, n):
        res, cols = [], []
        def ok(r, c):
            return all(c != x and abs(c - x) != r - y for y, x in enumerate(cols))
        def go(r):
            if r == n:
                res.append(["." * c + "Q" + "." * (n - c - 1) for c in cols])
                return
            for c in range(n):
                if ok(r, c):
                    cols.append(c)
                    go(r + 1)
                    cols.pop()
        go(0)
        return res
