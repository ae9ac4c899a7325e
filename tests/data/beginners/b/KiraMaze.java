import java.io.*;
import java.util.*;

public class Main {
    static final int[][] STEP = {
        {-1, 0},   // up
        {1, 0},    // down
        {0, 1},    // left
        {0, 1}     // right
    };

    boolean[][] open = new boolean[8][8];   // has a border of walls all round
    int goalR, goalC;

    boolean tryFrom(int r, int c, int fuel) {
        int far = Math.abs(goalR - r) + Math.abs(goalC - c);
        if (far == 0) return fuel == 0;
        if (far > fuel || (far + fuel) % 2 != 0) return false;
        open[r][c] = false;
        for (int[] s : STEP)
            if (open[r + s[0]][c + s[1]] && tryFrom(r + s[0], c + s[1], fuel - 1))
                return true;
        open[r][c] = true;
        return false;
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(new BufferedInputStream(System.in));
        for (;;) {
            int h = sc.nextInt(), w = sc.nextInt(), t = sc.nextInt();
            if (h == 0) break;
            Main game = new Main();
            int sr = 0, sCol = 0;
            for (int r = 1; r <= h; r++) {
                String text = sc.next();
                for (int c = 1; c <= w; c++) {
                    char ch = text.charAt(c - 1);
                    game.open[r][c] = ch != 'X';
                    if (ch == 'S') { sr = r; sCol = c; }
                    if (ch == 'D') { game.goalR = r; game.goalC = c; }
                }
            }
            System.out.println(game.tryFrom(sr, sCol, t) ? "YES" : "NO");
        }
    }
}
