import sys


def neighbours(cell):
    a, b = cell
    return [(a, b + 1), (a + 1, b), (a, b - 1), (a - 1, b)]


def search(here, door, floor, trail, left):
    if here == door:
        return left == 0
    gap = abs(here[0] - door[0]) + abs(here[1] - door[1])
    if gap > left or (left - gap) % 2:
        return False
    for nxt in neighbours(here):
        if nxt in floor and nxt not in trail:
            trail.add(nxt)
            if search(nxt, door, floor, trail, left - 1):
                return True
            trail.discard(nxt)
    return False


def main():
    words = sys.stdin.read().split()
    while words:
        n, m, t = [int(w) for w in words[:3]]
        if n == 0:
            break
        rows = words[3:3 + n]
        words = words[3 + n:]
        start = door = None
        for i, row in enumerate(rows):
            if 'S' in row:
                start = (i, row.find('S'))
            elif 'D' in row:
                door = (i, row.find('D'))
        floor = {(i, j) for i in range(n) for j in range(m) if rows[i][j] != 'X'}
        # not enough cells -> impossible
        if t >= len(floor) - 1:
            print('NO')
            continue
        trail = set(start)
        print('YES' if search(start, door, floor, trail, t) else 'NO')


main()
