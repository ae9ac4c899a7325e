"""Values at the edges of each quick way of recording one. Each call prints its state as it begins."""
import json

ROW = [0]
VALUES = [-9, -8, -1, 0, False, 1, True, 1.5, 53, 54, 54, 2**28, 2**28, None, "a", ROW, ROW, [0], 53, ROW]


def search(int, type):
    print(json.dumps({"int": int, "type": type}))
    ROW.append(int)
    if int + 1 < len(VALUES):
        search(int + 1, VALUES[int + 1])
    ROW.pop()


search(0, VALUES[0])
