// Can you walk from S to D in exactly T steps, entering no cell twice?
//
// Test it with `tempter check` and this file's name, and watch it with `tempter debug`.
import java.util.Scanner;

class Main {
  static class Cell {
    final int r, c;

    Cell(int r, int c) {
      this.r = r;
      this.c = c;
    }
  }

  final Cell[] MOVES = {new Cell(0, -1), new Cell(0, 1), new Cell(-1, 0), new Cell(1, 0)};

  int rows, cols, T;
  String[] grid;
  boolean[][] seen;
  Cell door;

  boolean isFree(int r, int c) {
    boolean inside = 0 <= r && r < rows && 0 <= c && c < cols;
    return inside && grid[r].charAt(c) != 'X' && !seen[r][c];
  }

  boolean isDoor(int r, int c) {
    return r == door.r && c == door.c;
  }

  // Can a route go on from (r, c), and be on the door after exactly `todo` more steps?
  boolean walk(int r, int c, int todo) {
    return false;  // Yours to write: stop, choose, explore, undo.
  }

  Cell find(char symbol) {
    int index = String.join("", grid).indexOf(symbol);
    return new Cell(index / cols, index % cols);
  }

  void answerAll(Scanner in) {
    while (in.hasNextInt() && (rows = in.nextInt()) > 0) {
      cols = in.nextInt();
      T = in.nextInt();
      grid = new String[rows];
      for (int r = 0; r < rows; r++) grid[r] = in.next();
      seen = new boolean[rows][cols];
      door = find('D');
      Cell start = find('S');
      int distance = Math.abs(start.r - door.r) + Math.abs(start.c - door.c);
      boolean passes = (T - distance) % 2 == 0;
      System.out.println(passes && walk(start.r, start.c, T) ? "YES" : "NO");
    }
  }

  public static void main(String[] args) {
    new Main().answerAll(new Scanner(System.in));
  }
}
