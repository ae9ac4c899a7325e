/* Passes a struct, searches from D to S, and tells of a route through a pointer. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int x, y; } Pos;
char maze[8][8];
int height, width, total;
Pos home;

void search(Pos p, int used, int *found) {
    static const int dx[] = {1, -1, 0, 0};
    static const int dy[] = {0, 0, 1, -1};
    int k = 0;
    if (abs(p.x - home.x) + abs(p.y - home.y) > total - used)
        return;
    if (maze[p.y][p.x] == 'S') {
        if (used == total)
            *found = 1;
        return;
    }
    maze[p.y][p.x] = 'X';
    while (k < 4 && !*found) {
        Pos q = {p.x + dx[k], p.y + dy[k]};
        k++;
        if (q.x >= 0 && q.y >= 0 &&
            q.x < width && q.y < height &&
            maze[q.y][q.x] != 'X')
            search(q, used + 1, found);
    }
    maze[p.y][p.x] = '.';
}

int main(void) {
    for (;;) {
        Pos door, p;
        int found = 0;
        if (scanf("%d%d%d", &height, &width, &total) != 3 || height == 0) break;
        for (p.y = 0; p.y < height; p.y++) {
            scanf("%s", maze[p.y]);
            for (p.x = 0; p.x < width; p.x++)
                switch (maze[p.y][p.x]) {
                case 'S': home = p; break;
                case 'D': door = p; break;
                }
        }
        if ((door.x + door.y + home.x + home.y + total) % 2 == 0)
            search(door, 0, &found);
        printf("%s\n", found ? "YES" : "NO");
    }
    return 0;
}
