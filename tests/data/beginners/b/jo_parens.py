class Solution:
    def balanced(self, text):
        depth = 0
        for ch in text:
            if ch == "(":
                depth = depth + 1
            else:
                depth = depth - 1
        if depth == 0:
            return True
        else:
            return False

    def generateParenthesis(self, n: int) -> List[str]:
        # make all the strings and keep the good ones
        keep = []
        def make(text):
            if len(text) == n:
                if self.balanced(text) == True:
                    keep.append(text)
                return
            make(text + "(")
            make(text + ")")
        make("")
        return keep
