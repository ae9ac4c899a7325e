class Solution {
    public boolean exist(char[][] board, String word) {
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[0].length; c++)
                if (follow(board, word, r, c, 0)) return true;
        return false;
    }

    boolean follow(char[][] board, String word, int r, int c, int done) {
        if (r < 0 || c < 0 || r == board.length || c == board[0].length) return false;
        if (board[r][c] != word.charAt(done)) return false;
        if (done + 1 == word.length()) return true;
        board[r][c] = '#';
        boolean found = follow(board, word, r + 1, c, done + 1)
            || follow(board, word, r, c + 1, done + 1);
        board[r][c] = word.charAt(done);
        return found;
    }
}
