"""As knight.cpp."""
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
calls_left = int(input().split()[0])


def jump(board, row, col, step):
    global calls_left
    calls_left -= 1
    board[row][col] = step
    for down, right in JUMPS:
        r, c = row + down, col + right
        if calls_left > 0 and 0 <= r < 9 and 0 <= c < 9 and not board[r][c]:
            jump(board, r, c, step + 1)
    board[row][col] = 0


jump([[0] * 9 for _ in range(9)], 0, 0, 1)
