def sudoku(board):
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
    cell = first_blank()
    if cell < 0: return True
    r, c = cell // 4, cell % 4
    for digit in range(1, 5):
      if fits(r, c, digit):
        board[r][c] = digit
        done = fill()
        if done: return True   #? unheard: # done is not looked at  #? undone: if done: board[r][c] = 0; return True
        board[r][c] = 0
    return False

  return fill()
