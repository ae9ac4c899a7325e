class Solution:
    def combinationSum2(self, candidates, target):
        cands = sorted(candidates)
        N = len(cands)
        res = []

        def dfs(i, cur):
            s = sum(cur)
            if i >= N or s > target:
                return
            if s == target:
                res.append(list(cur))
                return

            cur.append(cands[i])
            dfs(i + 1, cur)
            cur.pop()

            # skip all the copies
            j = i
            while j < N and cands[j] == cands[i]:
                j = j + 1
            dfs(j + 1, cur)

        dfs(0, [])
        return res
