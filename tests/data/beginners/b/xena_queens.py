class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        chess = [["."] * n] * n
        pictures = []
        files = set()
        slash = set()
        backslash = set()

        def put(rank):
            if rank == n:
                pictures.append(["".join(line) for line in chess])
                return
            for f in range(n):
                if f in files or rank + f in slash or rank - f in backslash:
                    continue
                files.add(f); slash.add(rank + f); backslash.add(rank - f)
                chess[rank][f] = "Q"
                put(rank + 1)
                chess[rank][f] = "."
                files.remove(f); slash.remove(rank + f); backslash.remove(rank - f)

        put(0)
        return pictures
