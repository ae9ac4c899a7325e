def place(row, cols):
    if row == n:
        print(cols)
        return 1
    count = 0
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(cols)):
            cols.append(col)
            count += place(row + 1, cols)
            cols.pop()
    return count


n = int(input())
print(place(0, []))
