class Solution:
    def climbs(self, n):
        if n <= 0:
            return [[]] if n == 0 else []
        return [[step] + rest for step in (2, 1) for rest in self.climbs(n - step)]
