"""Reads a seed, changes its state at random, and prints that state as each call begins."""
import bisect
import heapq
import json
import random
from collections import Counter, defaultdict, deque

random.seed(int(input()))
mask = 0
grid = [[0] * 3 for _ in range(2)]
wide = []
members = set()
nested = defaultdict(lambda: defaultdict(int))


class Cell:
    __slots__ = ("row", "marks")

    def __init__(self):
        self.row = 0
        self.marks = []


def plain(value):
    if isinstance(value, set):
        return {"set": list(value)}
    if isinstance(value, Cell):
        return {"row": value.row, "marks": value.marks}
    return list(value)


def exchange(row, a, b):
    row[a], row[b] = row[b], row[a]


class Solver:
    def __init__(self):
        self.line = [3, 1, 2]
        self.cell = Cell()
        self.total = 0

    def solve(self):
        heap, waiting, counts, word = [], deque(maxlen=3), Counter(), "ab"
        groups = {"a": [], "b": []}

        def search(depth, copy, pair):
            global mask, members
            nonlocal word
            state = {"depth": depth, "copy": copy, "pair": pair, "mask": mask, "grid": grid, "wide": wide,
                     "members": members, "nested": nested, "heap": heap, "waiting": waiting, "counts": counts,
                     "word": word, "groups": groups, "self.line": self.line, "self.cell": self.cell,
                     "self.total": self.total}
            print(json.dumps(state, default=plain))
            if depth == 4:
                return
            for turn in range(4):
                value, at, way = random.randrange(90), random.randrange(2), random.randrange(36)
                other, push, key = grid[at], self.line.append, "ab"[at]
                assign = lambda index: other.__setitem__(index, value)
                if way == 0: grid[at][value % 3] += value
                elif way == 1: other[-1] = value
                elif way == 2: other[:2] = [value, depth]
                elif way == 3: grid.reverse()
                elif way == 4: grid[at] = other[::-1]
                elif way == 5: assign(at)
                elif way == 6: exchange(self.line, at, 2)
                elif way == 7: push(value)
                elif way == 8: del self.line[3:]
                elif way == 9: self.line += [value]
                elif way == 10: self.line.sort(key=lambda number: -number)
                elif way == 11: random.shuffle(self.line)
                elif way == 12: bisect.insort(self.line, value)
                elif way == 13: heapq.heappush(heap, value)
                elif way == 14: heap and heapq.heappop(heap)
                elif way == 15: waiting.append(value)
                elif way == 16: waiting.rotate()
                elif way == 17: counts[key] += 1
                elif way == 18: del counts[key]
                elif way == 19: word = word[-2:] + key
                elif way == 20: groups[key] += [value]
                elif way == 21: groups[key].clear()
                elif way == 22: nested[key][str(value % 5)]
                elif way == 23: nested.pop(key, None)
                elif way == 24: members ^= {value % 4}
                elif way == 25: [members.add(number) for number in range(4 * value)]
                elif way == 26: [members.discard(number) for number in range(value // 9, 400)]
                elif way == 27: [wide.append(number) for number in range(3 * value)]
                elif way == 28: [wide.pop() for _ in wide[3 * value:]]
                elif way == 29: self.cell.marks += [value]
                elif way == 30: setattr(self.cell, "row", value)
                elif way == 31: self.cell = Cell()
                elif way == 32: self.total += value - 45
                elif way == 33: mask ^= 1 << (25 + value % 39)
                elif way == 34: copy += [value]
                else: pair[1].append(value)
                search(depth + 1, copy + [turn], (value, pair[1][-2:]))

        search(0, [], (0, []))


Solver().solve()
