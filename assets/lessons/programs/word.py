def exist(board, word):
  def beside(r, c):
    cells = []
    if c > 0:
      cells.append((r, c - 1))
    if c + 1 < len(board[0]):
      cells.append((r, c + 1))
    if r > 0:
      cells.append((r - 1, c))
    if r + 1 < len(board):
      cells.append((r + 1, c))
    return cells

  def spell(r, c, k):
    if k == len(word) - 1: return True   #: arrive
    board[r][c] = "#"                    #: mark
    for y, x in beside(r, c):            #: loop
      if board[y][x] == word[k + 1]:     #: test
        found = spell(y, x, k + 1)       #: explore
        if found: return True            #: pass-up  #? first-only: return found
    board[r][c] = word[k]                #: unmark
    return False                         #: fail     #? always: return True

  for r in range(len(board)):
    for c in range(len(board[0])):
      if board[r][c] == word[0]:
        if spell(r, c, 0): return True
  return False
