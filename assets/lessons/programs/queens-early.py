def queens(n):
  results = []
  cols = []

  def safe(row, col):
    for r in range(row):
      c = cols[r]
      if c == col:                  #: column    #? no-column: if False:
        return False
      if abs(c - col) == row - r:   #: diagonal  #? one-way: if c - col == row - r:  #? no-diagonal: if False:  #? too-strict: if abs(c - col) <= row - r:
        return False
    return True

  def place(row):
    if row == n:                      #: full
      results.append(cols[:])         #: save
      return
    for col in range(n):              #: loop
      if safe(row, col):              #: test
        cols.append(col)              #: choose
        place(row + 1)                #: explore
        cols.pop()                    #: undo

  place(0)
  return results
