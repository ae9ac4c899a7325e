class Solution:
    def totalNQueens(self, n):
        cols, slash, backslash = set(), set(), set()
        count = 0

        def tryRow(r):
            nonlocal count
            if r == n:
                count += 1
                return
            for c in range(n):
                d1 = r + c
                d2 = abs(r - c)
                if c in cols or d1 in slash or d2 in backslash:
                    continue
                cols.add(c); slash.add(d1); backslash.add(d2)
                tryRow(r + 1)
                cols.remove(c); slash.remove(d1); backslash.remove(d2)

        tryRow(0)
        return count
