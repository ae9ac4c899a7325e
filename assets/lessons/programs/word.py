def exist(board, word):
  def beside(r, c):
    around = [(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)]
    return [(y, x) for y, x in around if 0 <= y < len(board) and 0 <= x < len(board[0])]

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
      if board[r][c] == word[0] and spell(r, c, 0):
        return True
  return False
