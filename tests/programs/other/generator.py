def orders(items):
    if not items:
        yield []
    for item in items:
        for rest in orders([other for other in items if other != item]):
            yield [item] + rest


for order in orders(list(range(int(input())))):
    print(order)
