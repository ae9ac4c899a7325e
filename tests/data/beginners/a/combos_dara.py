class Solution:
    def combine(self, n: int, k: int) -> List[List[int]]:
        self.found = []
        self.pool = list(range(1, n))
        return self.pick(0, k, ())

    def pick(self, idx, still_need, so_far):
        if still_need == 0:
            self.found.append(list(so_far))
            return
        if len(self.pool) - idx < still_need:
            return
        for j in range(idx, len(self.pool)):
            # print(j, so_far)
            self.pick(j + 1, still_need - 1, so_far + (self.pool[j],))
