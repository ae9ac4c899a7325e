KEYPAD = {
    '2': 'abc', '3': 'def',
    '4': 'ghi', '5': 'jkl', '6': 'mno',
    '7': 'pqrs', '8': 'tuv', '9': 'wxyz',
}

def spell(rest, word):
    if rest == "":
        return [word]
    words = []
    for letter in KEYPAD[rest[0]]:
        word += letter
        words += spell(rest[1:], word)
    return words

class Solution:
    def letterCombinations(self, digits: str) -> List[str]:
        return spell(digits, "")
