def place(row, cols):            #: call
  if row == 4:                   #: if-spent
    print(cols)
    return                       #: arrive
  for col in range(4):           #: loop
    if safe(row, col, cols):     #: if-free
      cols.append(col)           #: choose
      place(row + 1, cols)       #: explore
      cols.pop()                 #: undo

def safe(row, col, cols):
  for r, c in enumerate(cols):
    if abs(c - col) in (0, row - r):
      return False
  return True

place(0, [])
