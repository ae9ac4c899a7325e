# dog in the maze
def move(y, x, used):
    global escaped
    if escaped or y < 0 or x < 0 or y >= height or x >= width:
        return
    if room[y][x] == "X" or room[y][x] == "v":
        return
    if room[y][x] == "D":
        if used == T:
            escaped = True
        return
    extra = T - used - abs(y - door_y) - abs(x - door_x)
    if extra < 0 or extra % 2 != 0:
        return
    room[y][x] = "v"
    move(y - 1, x, used + 1)
    move(y + 1, x, used + 1)
    move(y, x - 1, used + 1)
    move(y, x + 1, used + 1)

first = input().split()
while first[0] != 0:
    height = int(first[0])
    width = int(first[1])
    T = int(first[2])
    room = []
    for y in range(height):
        room.append(list(input().strip()))
        if "S" in room[y]:
            dog_y, dog_x = y, room[y].index("S")
        if "D" in room[y]:
            door_y, door_x = y, room[y].index("D")
    escaped = False
    if T < height * width:
        move(dog_y, dog_x, 0)
    if escaped:
        print("Yes")
    else:
        print("No")
    first = input().split()
