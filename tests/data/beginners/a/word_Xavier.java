class Solution {
    int[][] moves = { {0,1}, {1,0}, {0,-1}, {-1,0} };

    public boolean exist(char[][] board, String word) {
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[r].length; c++) {
                if (board[r][c] == word.charAt(0)) {
                    return walk(board, r, c, word.substring(1));
                }
            }
        }
        return false;
    }

    // rest = the letters we still have to find
    boolean walk(char[][] b, int r, int c, String rest) {
        if (rest.equals("")) return true;
        char saved = b[r][c];
        b[r][c] = '*';
        boolean ok = false;
        for (int[] m : moves) {
            int r2 = r + m[0], c2 = c + m[1];
            if (r2 < 0 || c2 < 0 || r2 >= b.length || c2 >= b[0].length) continue;
            if (b[r2][c2] == rest.charAt(0))
                ok = ok || walk(b, r2, c2, rest.substring(1));
        }
        b[r][c] = saved;
        return ok;
    }
}
