def queens(n):
  results = []
  cols = []

  def all_safe():
    for row in range(n):
      for r in range(row):
        apart = abs(cols[r] - cols[row])
        if apart in (0, row - r):
          return False
    return True

  def place(row):
    if row == n:
      if all_safe():
        results.append(cols[:])
      return
    for col in range(n):
      cols.append(col)
      place(row + 1)
      cols.pop()

  place(0)
  return results
