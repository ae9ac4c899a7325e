class Solution:
    def letterCombinations(self, digits: str) -> List[str]:
        results = []
        text = []
        keypad = [
            "", "", "abc", "def", "ghi",
            "jkl", "mno", "pqrs", "tuv", "wxyz",
        ]
        keys = [keypad[int(digit)] for digit in digits]

        def extend(index):
            if index == len(keys):
                results.append("".join(text))
                return
            for letter in keys[index]:
                text.append(letter)
                extend(index + 1)
                text.pop()

        extend(0)
        return results
