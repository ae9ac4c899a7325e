def subsets(nums):
  results = []
  path = []

  def grow(start):
    results.append(path[:])             #: save     #? no-copy: results.append(path)
    for i in range(start, len(nums)):   #: loop
      path.append(nums[i])              #: choose
      grow(i + 1)                       #: explore  #? same-again: grow(start + 1)
      path.pop()                        #: undo     #? no-undo: # no undo

  grow(0)
  return results
