def subsets(nums):
  results = []
  path = []

  def grow(i):
    if i == len(nums):
      results.append(path[:])
      return
    path.append(nums[i])
    grow(i + 1)  # take it
    path.pop()   #? no-undo: # no undo
    grow(i + 1)  # leave it   #? never-leave: # no second call

  grow(0)
  return results
