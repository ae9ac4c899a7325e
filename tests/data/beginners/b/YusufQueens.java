import java.util.*;

class Solution {
    char[][] b;
    int n;
    List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        b = new char[n][n];
        solve(0);
        return boards;
    }

    boolean isSafe(int row, int col) {
        // above
        for (int i = 0; i < row; i++)
            if (b[i][col] == 'Q') return false;
        // up left
        for (int i = row, j = col; i > 0 && j > 0; i--, j--)
            if (b[i][j] == 'Q') return false;
        // up right
        for (int i = row, j = col; i >= 0 && j < n; i--, j++)
            if (b[i][j] == 'Q') return false;
        return true;
    }

    void solve(int row) {
        if (row == n) {
            List<String> copy = new ArrayList<>();
            for (int i = 0; i < n; i++)
                copy.add(b[i].toString());
            boards.add(copy);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (isSafe(row, col)) {
                b[row][col] = 'Q';
                solve(row + 1);
                b[row][col] = '.';
            }
        }
    }
}
