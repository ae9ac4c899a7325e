class Solution {
    public void solveSudoku(char[][] board) {
        next(board, 0);
    }

    // cells are numbered 0..80
    boolean next(char[][] g, int cell) {
        if (cell == 81) return true;
        int r = cell / 9;
        int c = cell % 9;
        if (g[r][c] != '.') return next(g, cell + 1);
        for (char d = '1'; d <= '9'; d++) {
            if (!clash(g, r, c, d)) {
                g[r][c] = d;
                if (next(g, cell + 1)) return true;
                g[r][c] = '.';
            }
        }
        return false;
    }

    boolean clash(char[][] g, int r, int c, char d) {
        for (int i = 0; i < 9; i++) {
            if (g[r][i] == d || g[i][c] == d) return true;
        }
        int top = r / 3, left = c / 3;
        for (int i = top; i < top + 3; i++)
            for (int j = left; j < left + 3; j++)
                if (g[i][j] == d) return true;
        return false;
    }
}
