#include <iostream>
#include <string>
#include <vector>

using std::cin;
using std::cout;

class Maze {
public:
    std::vector<std::string> rows;
    int height, width, limit;

    void read() {
        for (int i = 0; i < height; i++) {
            std::string line;
            cin >> line;
            rows.push_back(line);
        }
    }

    int locate(char what) {
        for (int i = 0; i < height; i++)
            for (int j = 0; j < width; j++)
                if (rows[i][j] == what) return i * 10 + j;
        return 0;
    }

    bool walk(int r, int c, int steps) {
        if (r < 0 || c < 0 || r >= height || c >= width) return false;
        if (rows[r][c] == 'X' || rows[r][c] == 'o') return false;
        if (rows[r][c] == 'D') return steps <= limit;
        if (steps >= limit) return false;

        const int dr[] = {-1, 1, 0, 0};
        const int dc[] = {0, 0, -1, 1};
        rows[r][c] = 'o';   // breadcrumb
        for (int d = 0; d < 4; d++) {
            if (walk(r + dr[d], c + dc[d], steps++)) return true;
        }
        rows[r][c] = '.';
        return false;
    }
};

int main() {
    Maze mz;
    while (cin >> mz.height >> mz.width >> mz.limit) {
        if (mz.height == 0 && mz.width == 0) break;
        mz.read();
        int s = mz.locate('S');
        int d = mz.locate('D');
        bool parityOk = (s / 10 + s % 10 + d / 10 + d % 10 + mz.limit) % 2 == 0;
        if (parityOk && mz.walk(s / 10, s % 10, 0)) cout << "YES\n";
        else cout << "NO\n";
    }
    return 0;
}
