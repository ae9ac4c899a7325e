import java.util.Scanner;

public class Main {
    static char[][] field;
    static int n, m, time;

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (true) {
            n = keyboard.nextInt();
            m = keyboard.nextInt();
            time = keyboard.nextInt();
            if (n == 0) break;

            field = new char[n][];
            int startRow = 0, startCol = 0, colour = 0;
            int floor = 0;
            for (int i = 0; i < n; i++) {
                field[i] = keyboard.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    switch (field[i][j]) {
                        case 'S': startRow = i; startCol = j; colour += i + j; break;
                        case 'D': colour += i + j; break;
                        case '.': floor++; break;
                    }
                }
            }
            // not enough floor to walk that long
            if (floor < time) {
                System.out.println("NO");
                continue;
            }
            boolean survives = (colour + time) % 2 == 0 && canReach(startRow, startCol, time);
            System.out.println(survives ? "YES" : "NO");
        }
        keyboard.close();
    }

    static boolean canReach(int i, int j, int left) {
        if (i < 0 || i >= n || j < 0 || j >= m || field[i][j] == 'X') return false;
        if (field[i][j] == 'D') return left == 0;
        if (left == 0) return false;
        field[i][j] = 'X';
        boolean r = canReach(i + 1, j, left - 1) || canReach(i, j + 1, left - 1)
                || canReach(i - 1, j, left - 1) || canReach(i, j - 1, left - 1);
        field[i][j] = '.';
        return r;
    }
}
