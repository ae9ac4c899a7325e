// HDU 1010 by backtracking, for Java 17 or later: java Walk.java < input.txt
//
// tempter's Code panel shows the paragraphs whose lines end in a "//:" name.
// The lines that are commented out are its other rules, and its mistakes.
import java.util.*;

public class Walk {
  record Cell(int r, int c) {}

  static final Cell LEFT = new Cell(0, -1), RIGHT = new Cell(0, 1);
  static final Cell UP = new Cell(-1, 0), DOWN = new Cell(1, 0);

  int rows, cols, T;
  String[] grid;
  boolean[][] seen;
  Cell door;

  Cell[] MOVES = {LEFT, RIGHT, UP, DOWN};    //: moves
  boolean walk(int r, int c, int todo) {     //: call
    // if (isDoor(r, c))                     //: if-early
    //   return true;                        //: arrive-early
    if (todo == 0)                           //: if-spent
      return isDoor(r, c);                   //: arrive
    // if (isDoor(r, c))                     //: if-door
    //   return false;                       //: cut-door
    // if (distance(r, c) > todo)            //: if-far
    //   return false;                       //: cut-far
    // var wet = flood(new Cell(r, c));      //: pour
    // if (!wet.contains(door))              //: if-missed
    //   return false;                       //: cut-missed
    // if (wet.size() < todo)                //: if-small
    //   return false;                       //: cut-small
    // int same = sameColour(wet, r, c);     //: count-colours
    // if (wet.size() - same < (todo+1)/2)   //: if-few-other
    //   return false;                       //: cut-few-other
    // if (same < todo / 2)                  //: if-few-same
    //   return false;                       //: cut-few-same
    // if (todo < T)                         //: if-past-start
    //   seen[r][c] = true;                  //: choose-past-start
    seen[r][c] = true;                       //: choose
    for (Cell d : MOVES) {                   //: loop
      int nr = r + d.r, nc = c + d.c;        //: neighbour
      if (isFree(nr, nc))                    //: if-free
        if (walk(nr, nc, todo-1))            //: explore
          return true;                       //: succeed
    }
    seen[r][c] = false;                      //: undo
    return false;                            //: fail
  }

  boolean solve(int r, int c) {              //: solve
    if ((T - distance(r, c)) % 2 != 0)       //: if-parity
      return false;                          //: cut-parity
    // if (T >= openCells())                 //: if-cells
    //   return false;                       //: cut-cells
    return walk(r, c, T);                    //: begin
  }

  List<Cell> flood(Cell head) {              //: flood
    List<Cell> wet = listOf(head);           //: flood-begin
    for (int i = 0; i < wet.size(); i++)     //: flood-loop
      if (i == 0 || !isDoor(wet.get(i)))     //: if-passable
        for (Cell to : exits(wet.get(i)))    //: exit-loop
          if (!wet.contains(to))             //: if-dry
            wet.add(to);                     //: wet
    return wet.subList(1, wet.size());       //: flood-end
  }                                          //: flood

  boolean isFree(int r, int c) {
    boolean inside = 0 <= r && r < rows && 0 <= c && c < cols;
    return inside && grid[r].charAt(c) != 'X' && !seen[r][c];
  }

  boolean isDoor(int r, int c) {
    return r == door.r && c == door.c;
  }

  boolean isDoor(Cell at) {
    return at.equals(door);
  }

  List<Cell> listOf(Cell first) {
    return new ArrayList<>(List.of(first));
  }

  int distance(int r, int c) {
    return Math.abs(r - door.r) + Math.abs(c - door.c);
  }

  int openCells() {
    return String.join("", grid).replace("X", "").length();
  }

  int sameColour(List<Cell> cells, int r, int c) {
    return (int) cells.stream().filter(at -> (at.r + at.c) % 2 == (r + c) % 2).count();
  }

  List<Cell> exits(Cell at) {
    var found = new ArrayList<Cell>();
    for (Cell d : MOVES)
      if (isFree(at.r + d.r, at.c + d.c)) found.add(new Cell(at.r + d.r, at.c + d.c));
    return found;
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
      System.out.println(solve(start.r, start.c) ? "YES" : "NO");
    }
  }

  public static void main(String[] args) {
    new Walk().answerAll(new Scanner(System.in));
  }
}
