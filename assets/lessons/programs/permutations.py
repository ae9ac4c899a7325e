def permute(nums):
  results = []
  path = []
  used = [False] * len(nums)

  def grow():
    if len(path) == len(nums):   #? save-all: if True:
      results.append(path[:])    #: save
      return                     #? save-all: # and go on
    for i in range(len(nums)):   #: loop
      if used[i]: continue       #: test     #? no-test: # no test
      used[i] = True             #: mark     #? no-mark: # no mark
      path.append(nums[i])       #: choose
      grow()                     #: explore
      path.pop()                 #: undo
      used[i] = False            #: unmark   #? still-marked: used[i] = True

  grow()
  return results
