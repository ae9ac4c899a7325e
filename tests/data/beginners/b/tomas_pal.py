def mirror(w):
    a = 0
    b = len(w) - 1
    while a < b:
        if w[a] != w[b]:
            return False
        else:
            return True
        a += 1
        b -= 1
    return True


class Solution:
    def partition(self, s: str) -> List[List[str]]:
        if len(s) == 0:
            return [[]]
        splits = []
        for size in range(1, len(s) + 1):
            head = s[:size]
            if not mirror(head):
                break
            for tail in self.partition(s[size:]):
                splits.append([head] + tail)
        return splits
