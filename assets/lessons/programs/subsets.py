def subsets(first, chosen):      #: call
  print(chosen)
  for item in range(first, 4):   #: loop
    chosen.append(item)          #: choose
    subsets(item + 1, chosen)    #: explore
    chosen.pop()                 #: undo

subsets(1, [])
