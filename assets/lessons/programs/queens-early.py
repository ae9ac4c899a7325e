def queens(n):
  results = []
  cols = []

  def safe(row, col):
    for r in range(row):              #: rows
      apart = abs(cols[r] - col)      #: apart     #? one-way: apart = cols[r] - col
      if apart == 0:                  #: column    #? no-column: if False:
        return False
      if apart == row - r:            #: diagonal  #? no-diagonal: if False:  #? too-strict: if apart <= row - r:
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
