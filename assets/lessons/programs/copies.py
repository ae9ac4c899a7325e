def subsets(nums):
  results = []

  def grow(start, path):
    results.append(path)
    for i in range(start, len(nums)):
      longer = path + [nums[i]]
      grow(i + 1, longer)

  grow(0, [])
  return results
