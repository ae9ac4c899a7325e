from collections import Counter

class Solution:
    def permuteUnique(self, nums):
        stock = Counter(nums)
        size = len(stock)

        def rows(prefix):
            if len(prefix) == size:
                yield prefix
                return
            for v in stock:
                if stock[v] > 0:
                    stock[v] -= 1
                    yield from rows(prefix + [v])
                    stock[v] += 1

        return list(rows([]))
