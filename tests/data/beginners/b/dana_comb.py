class Solution:
    def combine(self, n, k):
        self.out = []
        self.n = n
        self.k = k
        self.pick(1, [])
        return self.out

    def pick(self, lowest, team):
        #print(lowest, team)
        if len(team) == self.k:
            self.out.append(list(team))
            return
        for number in range(lowest, self.n):
            team.append(number)
            self.pick(number + 1, team)
        if team:
            team.pop()
