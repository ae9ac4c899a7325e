class Solution:
    def combine(self, n: int, k: int) -> List[List[int]]:
        results = []
        chosen = []

        def extend(start):
            needed = k - len(chosen)
            if needed == 0:
                results.append(chosen.copy())
                return
            available = n - start + 1
            if available < needed:
                return
            for num in range(start, n + 1):
                chosen.append(num)
                extend(num + 1)
                chosen.pop()

        extend(1)
        return results
