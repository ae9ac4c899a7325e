def permute(nums):
    res = []
    def dfs(rest, path):
        if not rest:
            res.append(path)
        for i, x in enumerate(rest):
            dfs(rest[:i] + rest[i+1:], path + [x])
    dfs(nums, [])
    return res
def functional(nums):
    if not nums:
        return [[]]
    out = []
    for i in range(len(nums)):
        for p in functional(nums[:i] + nums[i+1:]):
            out.append([nums[i]] + p)
    return out
def knap(ws, cap):
    best = 0
    def go(i, w):
        nonlocal best
        if w > cap:
            return
        if i == len(ws):
            best = max(best, w)
            return
        go(i + 1, w + ws[i])
        go(i + 1, w)
    go(0, 0)
    return best
def flood(field):
    seen = set()
    def spread(r, c):
        if not (0 <= r < len(field) and 0 <= c < len(field[0])) or field[r][c] or (r, c) in seen:
            return
        seen.add((r, c))
        spread(r + 1, c)
        spread(r, c + 1)
    spread(0, 0)
    return len(seen)
def chatty(n):
    count = [0]
    def climb(left):
        print("at", left)
        if left == 0:
            count[0] += 1
        for step in (1, 2):
            if step <= left:
                climb(left - step)
    climb(n)
    return count[0]
def pieces(word):
    def is_mirrored(text):
        return len(text) < 2 or text[0] == text[-1] and is_mirrored(text[1:-1])
    def split(rest):
        if not rest:
            yield []
        for end in range(1, len(rest) + 1):
            if is_mirrored(rest[:end]):
                for others in split(rest[end:]):
                    yield [rest[:end]] + others
    return list(split(word))
