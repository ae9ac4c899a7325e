import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), t = sc.nextInt();
        while (n != 0) {
            String[] lines = new String[n];
            for (int i = 0; i < n; i++) lines[i] = sc.next();
            Puzzle p = new Puzzle(lines, t);
            System.out.println(p.solve() ? "YES" : "NO");
            n = sc.nextInt(); m = sc.nextInt(); t = sc.nextInt();
        }
    }
}

class Puzzle {
    private static final int[] DR = {0, 1, 0, -1};
    private static final int[] DC = {1, 0, -1, 0};
    private String[] lines;
    private boolean[][] used;
    private int goal;

    Puzzle(String[] lines, int goal) {
        this.lines = lines;
        this.goal = goal;
        this.used = new boolean[lines.length][lines[0].length()];
    }

    boolean solve() {
        String all = String.join("", lines);
        int w = lines[0].length();
        int s = all.indexOf('S'), d = all.indexOf('D');
        if (all.replace("X", "").length() <= goal) return false;
        if ((s / w + s % w + d / w + d % w + goal) % 2 != 0) return false;
        return move(s / w, s % w, 1);
    }

    private boolean isOpen(int r, int c) {
        if (r < 0 || c < 0 || r >= used.length || c >= used[0].length) return false;
        return !used[r][c] && lines[r].charAt(c) == '.';
    }

    private boolean move(int r, int c, int count) {
        if (lines[r].charAt(c) == 'D') return count == goal;
        if (count >= goal) return false;
        used[r][c] = true;
        for (int k = 0; k < 4; k++) {
            if (isOpen(r + DR[k], c + DC[k]) && move(r + DR[k], c + DC[k], count + 1))
                return true;
        }
        used[r][c] = false;
        return false;
    }
}
