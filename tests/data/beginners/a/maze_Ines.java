import java.util.Scanner;

public class Main {
    static char[][] field;
    static int doorRow, doorCol;

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (true) {
            int height = keyboard.nextInt();
            int width = keyboard.nextInt();
            int seconds = keyboard.nextInt();
            if (height == 0) {
                break;
            }
            field = new char[height][width];
            int startRow = 0, startCol = 0, free = 0;
            for (int i = 0; i < height; i++) {
                String line = keyboard.nextLine();
                for (int j = 0; j < width; j++) {
                    field[i][j] = line.charAt(j);
                    if (field[i][j] == 'S') { startRow = i; startCol = j; }
                    if (field[i][j] == 'D') { doorRow = i; doorCol = j; }
                    if (field[i][j] != 'X') free++;
                }
            }
            if (seconds < free && canReach(startRow, startCol, seconds)) {
                System.out.println("YES");
            } else {
                System.out.println("NO");
            }
        }
    }

    public static boolean canReach(int i, int j, int seconds) {
        if (i < 0 || j < 0 || i == field.length || j == field[0].length || field[i][j] == 'X') {
            return false;
        }
        int spare = seconds - Math.abs(i - doorRow) - Math.abs(j - doorCol);
        if (spare < 0 || spare % 2 != 0) {
            return false;
        }
        if (field[i][j] == 'D') {
            return seconds == 0;
        }
        field[i][j] = 'X';
        boolean result = canReach(i - 1, j, seconds - 1) || canReach(i + 1, j, seconds - 1)
                || canReach(i, j - 1, seconds - 1) || canReach(i, j + 1, seconds - 1);
        field[i][j] = '.';
        return result;
    }
}
