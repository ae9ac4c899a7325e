class Solution:
    def permute(self, nums):
        allRows=[]
        row=[]
        left=list(nums)
        def f():
            if left==[]:
                allRows.append(row.copy())
            else:
                for x in left:
                    left.remove(x)
                    row.append(x)
                    f()
                    row.pop()
                    left.append(x)   #put it back
        f()
        return allRows
