// A lambda that is passed a pair, with a helper that tests a cell.
#include <functional>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;
typedef pair<int, int> Cell;

int main() {
    int rows, cols, limit;
    while (cin >> rows >> cols >> limit && rows > 0) {
        vector<string> grid(rows);
        for (auto &row : grid) cin >> row;
        Cell start, door;
        for (int r = 0; r < rows; ++r)
            for (int c = 0; c < cols; ++c) {
                if (grid[r][c] == 'S') start = {r, c};
                if (grid[r][c] == 'D') door = {r, c};
            }
        set<Cell> path;
        auto isFree = [&](int r, int c) {
            if (r < 0 || c < 0 || r >= rows || c >= cols) return false;
            return grid[r][c] != 'X' && !path.count({r, c});
        };
        const vector<Cell> moves = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
        function<bool(Cell, int)> walk = [&](Cell at, int left) {
            if (at == door) return left == 0;
            if (left <= 0) return false;
            path.insert(at);
            for (auto [dr, dc] : moves) {
                Cell next(at.first + dr, at.second + dc);
                if (isFree(next.first, next.second) && walk({at.first + dr, at.second + dc}, left - 1))
                    return true;
            }
            path.erase(at);
            return false;
        };
        bool even = (start.first + start.second + door.first + door.second + limit) % 2 == 0;
        cout << (even && walk(start, limit) ? "YES" : "NO") << endl;
    }
}
