// no recursion, I keep my own stack of states
#include <iostream>
#include <stack>
#include <string>
#include <cstdlib>
using namespace std;

struct State {
    int y, x, len;
    long long been;
};

int H, W, K;
string lab[6];

long long bitOf(int y, int x) { return 1 << (y * W + x); }

bool run()
{
    int y0 = 0, x0 = 0, y1 = 0, x1 = 0, cells = 0;
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) {
            if (lab[y][x] == 'S') { y0 = y; x0 = x; }
            if (lab[y][x] == 'D') { y1 = y; x1 = x; }
            if (lab[y][x] != 'X') cells++;
        }
    if (K >= cells || (y0 + x0 + y1 + x1 + K) % 2 == 1) return false;

    stack<State> todo;
    todo.push({y0, x0, 0, bitOf(y0, x0)});
    while (!todo.empty()) {
        State s = todo.top();
        todo.pop();
        if (lab[s.y][s.x] == 'D') {
            if (s.len <= K) return true;
            continue;
        }
        if (s.len + abs(s.y - y1) + abs(s.x - x1) > K) continue;
        for (int a = -1; a <= 1; a++)
            for (int b = -1; b <= 1; b++) {
                if (abs(a) + abs(b) != 1) continue;
                int y = s.y + a, x = s.x + b;
                if (y < 0 || y >= H || x < 0 || x >= W) continue;
                if (lab[y][x] == 'X' || (s.been & bitOf(y, x))) continue;
                todo.push({y, x, s.len + 1, s.been | bitOf(y, x)});
            }
    }
    return false;
}

int main()
{
    while (cin >> H >> W >> K, H > 0) {
        for (int y = 0; y < H; y++) cin >> lab[y];
        cout << (run() ? "YES" : "NO") << "\n";
    }
}
