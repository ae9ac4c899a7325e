"""Every order of as many items as its input says. It does little but choose and undo."""
items = list(range(int(input())))
orders = []


def extend(order, used):
    if len(order) == len(items):
        orders.append(order[:])
        return
    for item in items:
        if not used[item]:
            used[item] = True
            order.append(item)
            extend(order, used)
            order.pop()
            used[item] = False


extend([], [False] * len(items))
