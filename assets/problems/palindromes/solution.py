class Solution:
    def partition(self, s: str) -> List[List[str]]:
        results = []
        pieces = []

        def is_palindrome(piece):
            return piece == piece[::-1]

        def split(start):
            if start == len(s):
                results.append(pieces.copy())
                return
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if is_palindrome(piece):
                    pieces.append(piece)
                    split(end)
                    pieces.pop()

        split(0)
        return results
