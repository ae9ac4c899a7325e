class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        """returns all the balanced strings"""
        return self.grow("", n)

    def grow(self, text, n):
        opens = text.count("(")
        closes = text.count(")")
        if closes == n:
            return [text]

        strings = []
        if opens < n:
            strings += self.grow(text + "(", n)
        elif closes < opens:
            strings += self.grow(text + ")", n)
        return strings
