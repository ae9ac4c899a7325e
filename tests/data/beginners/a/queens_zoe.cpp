#include <vector>
#include <string>
using namespace std;

class Solution {
public:
    vector<vector<string>> boards;

    bool canPlace(vector<string>& b, int row, int col, int n)
    {
        // same column
        for (int i = 0; i < row; i++)
            if (b[i][col] == 'Q') return false;
        // up left
        for (int i = row, j = col; i >= 0 && j >= 0; i--, j--)
            if (b[i][j] == 'Q') return false;
        // up right
        for (int i = row, j = col; i > 0 && j < n; i--, j++)
            if (b[i][j] == 'Q') return false;
        return true;
    }

    void place(vector<string>& b, int row, int n)
    {
        if (row == n) {
            boards.push_back(b);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (canPlace(b, row, col, n)) {
                b[row][col] = 'Q';
                place(b, row + 1, n);
                b[row][col] = '.';
                return;
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<string> b(n, string(n, '.'));
        place(b, 0, n);
        return boards;
    }
};
