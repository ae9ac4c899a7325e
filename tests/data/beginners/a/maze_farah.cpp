#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

struct Point { int r, c; };

int R, C, T;
vector<string> maze;
Point start, door;

bool inside(Point p) {
    return p.r >= 0 && p.r < R && p.c >= 0 && p.c < C;
}

bool explore(Point p, int steps) {
    if (p.r == door.r && p.c == door.c) return steps == T;
    if (steps >= T) return false;
    Point around[4] = { {p.r-1, p.c}, {p.r+1, p.c}, {p.r, p.c-1}, {p.r, p.c+1} };
    maze[p.r][p.c] = 'X';
    for (Point q : around) {
        if (inside(q) && maze[q.r][q.c] != 'X' && explore(q, steps + 1))
            return true;
    }
    maze[p.r][p.c] = '.';
    return false;
}

int main() {
    int T;
    while (cin >> R >> C >> T && R != 0) {
        maze.assign(R, "");
        int open = 0;
        for (int i = 0; i < R; i++) {
            cin >> maze[i];
            for (int j = 0; j < C; j++) {
                if (maze[i][j] == 'S') start = {i, j};
                if (maze[i][j] == 'D') door = {i, j};
                if (maze[i][j] != 'X') open++;
            }
        }
        int dist = abs(start.r - door.r) + abs(start.c - door.c);
        bool possible = T < open && dist % 2 == T % 2;
        if (possible && explore(start, 0)) cout << "YES" << endl;
        else cout << "NO" << endl;
    }
}
