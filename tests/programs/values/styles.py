"""Styles that have gone wrong under the hooks. Each call prints its state as it begins."""
import functools
import heapq
import json


class Empty:
    __slots__ = ()


class Solver:
    shared = []

    def __init__(self):
        self.__path = []

    def search(self, depth, empty, heap):
        """A docstring."""
        state = {"Solver.shared": Solver.shared, "self.__path": self.__path, "empty": {}, "heap": heap}
        print(json.dumps(state, indent=None if self.search.__doc__ else 1))
        push = functools.partial(heapq.heappush, heap)
        for turn in range(2 if depth < 2 else 0):
            Solver.shared += [turn]
            self.__path += [turn]
            push(turn)
            self.search(depth + 1, empty, heap)
            del Solver.shared[-1], self.__path[-1], heap[-1]


Solver().search(0, Empty(), [])
