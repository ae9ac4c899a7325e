// Styles that have gone wrong under the hooks. Each call prints its state as it begins.
import java.util.*;
import java.util.function.Consumer;

class tally {
  static int count;
}

public class Styles {
  static List<Integer> path = new ArrayList<>();
  static Consumer<Integer> push = path::add;
  static List<List<Integer>> rows = new ArrayList<>();
  static TreeSet<Integer> left = new TreeSet<>(Arrays.asList(1, 2, 3));
  int steps;

  static char letter() { return 65; }
  static Byte small() { return 1; }

  class Walker {
    void search(int depth, Styles outer) {
      System.out.print("{\"path\":" + path + ",\"rows\":" + rows + ",\"left\":" + left);
      System.out.println(",\"outer\":{\"steps\":" + steps + "}}");
      int twice;
      if (depth > 0 && (twice = 2 * depth) > 3) return;
      for (int member : new ArrayList<>(left)) {
        left.headSet(member, true).remove(member);
        rows.get(0).add(member);
        if (member == 2) rows.forEach(List::clear);
        push.accept(member);
        if (++steps > 0) search(depth + 1, outer);
        left.add(member);
        path.remove(depth);
        tally.count++;
      }
    }
  }

  public static void main(String[] arguments) {
    letter();
    small();
    new Object() {
      int runs;
      void start() { new Runnable() { public void run() { runs++; } }.run(); }
    }.start();
    rows.add(new ArrayList<>());
    Styles styles = new Styles();
    styles.new Walker().search(0, styles);
  }
}
