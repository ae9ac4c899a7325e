// Passes an object, has a flag in a field, and has a labelled loop.
import java.util.Scanner;

public class Objects {
    static class Node {
        int x, y, step;

        Node(int x, int y, int step) {
            this.x = x;
            this.y = y;
            this.step = step;
        }
    }

    private static final int[] DX = {0, 0, -1, 1};
    private static final int[] DY = {-1, 1, 0, 0};
    private char[][] map;
    private boolean[][] visited;
    private boolean escaped;
    private int time;

    private boolean canEnter(int x, int y) {
        if (x < 0 || y < 0 || x >= map.length || y >= map[0].length) {
            return false;
        }
        return map[x][y] != 'X' && !visited[x][y];
    }

    private void dfs(Node now) {
        if (map[now.x][now.y] == 'D') {
            if (now.step == time) {
                this.escaped = true;
            }
            return;
        }
        if (now.step >= time) {
            return;
        }
        visited[now.x][now.y] = true;
        directions:
        for (int i = 0; i < 4; i++) {
            int x = now.x + DX[i];
            int y = now.y + DY[i];
            if (canEnter(x, y)) {
                dfs(new Node(x, y, now.step + 1));
                if (escaped) break directions;
            }
        }
        visited[now.x][now.y] = false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            Objects solver = new Objects();
            int n = in.nextInt(), m = in.nextInt();
            solver.time = in.nextInt();
            if (n == 0) return;
            solver.map = new char[n][];
            solver.visited = new boolean[n][m];
            int sum = solver.time;
            Node start = null;
            for (int i = 0; i < n; i++) {
                String row = in.next();
                solver.map[i] = row.toCharArray();
                if (row.contains("S")) start = new Node(i, row.indexOf('S'), 0);
                if (row.contains("D")) sum += i + row.indexOf('D');
            }
            if ((sum + start.x + start.y) % 2 == 0) solver.dfs(start);
            System.out.println(solver.escaped ? "YES" : "NO");
        }
    }
}
