from collections import Counter

class Solution:
    def combinationSum2(self, candidates, target):
        groups = list(Counter(candidates).items())   # (value, how many)
        solutions = []

        def attempt(g, remaining, chosen):
            if g == len(groups):
                return
            if remaining == 0:
                solutions.append(chosen)
                return
            value, copies = groups[g]
            for times in range(copies):
                if value * times > remaining:
                    break
                extra = [value] * times
                attempt(g + 1, remaining - value * times, chosen.extend(extra))

        attempt(0, target, [])
        return solutions
