def subsets(nums):
  results = []
  path = []
  nums.sort()   #? unsorted: # no sorting

  def grow(start):
    results.append(path[:])             #: save
    for i in range(start, len(nums)):   #: loop
      if i > start:                     #: not-first  #? parent: if i > 0:
        if nums[i] == nums[i - 1]:      #: equal
          continue                      #: skip       #? no-skip: pass  #? give-up: break
      path.append(nums[i])              #: choose
      grow(i + 1)                       #: explore
      path.pop()                        #: undo

  grow(0)
  return results
