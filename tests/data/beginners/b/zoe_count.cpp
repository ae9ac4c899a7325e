class Solution {
public:
    // bit trick from the lecture. 1 = attacked
    int count(int full, int cols, int ld, int rd) {
        if (cols == full) return 1;
        int ways = 0;
        int open = full & ~(cols | ld | rd);
        while (open != 0) {
            int q = open & -open;
            open -= q;
            ways += count(full, cols | q, ld | q << 1, rd | q >> 1);
        }
        return ways;
    }

    int totalNQueens(int n) {
        return count((1 << n) - 1, 0, 0, 0);
    }
};
