class Solution {
    public boolean exist(char[][] board, String word) {
        int h = board.length, w = board[0].length;
        boolean[][] stepped = new boolean[h][w];
        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                if (board[y][x] == word.charAt(0)) {
                    return trace(board, word, 0, y, x, stepped);
                }
            }
        }
        return false;
    }

    private boolean trace(char[][] board, String word, int k, int y, int x, boolean[][] stepped) {
        if (k == word.length()) return true;
        if (y < 0 || y >= board.length) return false;
        if (x < 0 || x >= board[0].length) return false;
        if (stepped[y][x] || board[y][x] != word.charAt(k)) return false;

        stepped[y][x] = true;
        boolean ok = trace(board, word, k + 1, y - 1, x, stepped)    // north
                  || trace(board, word, k + 1, y, x + 1, stepped)    // east
                  || trace(board, word, k + 1, y + 1, x, stepped)    // south
                  || trace(board, word, k + 1, y, x - 1, stepped);   // west
        stepped[y][x] = false;
        return ok;
    }
}
