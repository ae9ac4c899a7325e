def sudoku(board):
  solutions = 0

  def first_blank():
    for cell in range(16):
      if board[cell // 4][cell % 4] == 0:
        return cell
    return -1

  def fits(r, c, digit):
    for i in range(4):
      if digit in (board[r][i], board[i][c]):
        return False
    return True

  def fill():
    nonlocal solutions
    cell = first_blank()
    if cell < 0:
      solutions += 1
      return
    r, c = cell // 4, cell % 4
    for digit in range(1, 5):
      if fits(r, c, digit):
        board[r][c] = digit
        fill()
        board[r][c] = 0

  fill()
  return solutions
