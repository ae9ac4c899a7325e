def is_palindrome(w):
    for i in range(len(w)):
        if w[i] != w[len(w) - 1 - i]:
            return False
        else:
            return True


class Solution:
    def partition(self, s):
        if s == "":
            return []
        ways = []
        for size in range(1, len(s) + 1):
            head = s[:size]
            tail = s[size:]
            if is_palindrome(head):
                for rest in self.partition(tail):
                    ways.append([head] + rest)
        return ways
