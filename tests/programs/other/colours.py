edges = {"WA": ["NT", "SA"], "NT": ["WA", "SA", "Q"], "SA": ["WA", "NT", "Q"], "Q": ["NT", "SA"]}
colour = {}
def paint(todo):
    if not todo:
        print(colour)
        return True
    return try_colours(todo[0], todo[1:])
def try_colours(region, rest):
    for c in ["red", "green", "blue"]:
        if all(colour.get(o) != c for o in edges[region]):
            colour[region] = c
            if paint(rest):
                return True
            del colour[region]
    return False
paint(list(edges))
