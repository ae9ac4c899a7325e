class Solution:
    def subsets(self, nums):
        answer = []

        def decide(pos, bag):
            if pos == len(nums):
                answer.append(bag)
                return
            # world 1: we leave the number
            decide(pos + 1, bag)
            # world 2: we take the number
            bigger_bag = bag
            bigger_bag.append(nums[pos])
            decide(pos + 1, bigger_bag)

        decide(0, [])
        return answer
