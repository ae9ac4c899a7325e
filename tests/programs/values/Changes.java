// Reads a seed, changes its state at random, and prints that state as each call begins.
import static java.util.Arrays.fill;

import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

public class Changes {
  static class Counter { int count; }

  static class Cell extends Counter {
    final List<Integer> marks = new ArrayList<>();

    Cell() {}
    Cell(Cell parent, int mark) { parent.marks.add(mark); }
    boolean isFull() {
      if (++count > 2) return true;
      return false;
    }
  }

  static Random random;
  static long mask;
  static int[][] grid = new int[2][3];
  static char[] letters = {'a', 'b', 'c'};
  boolean[] used = new boolean[3];
  int[] line = {3, 1, 2};
  List<Integer> list = new ArrayList<>(Arrays.asList(1, 2, 3));
  List<Integer> wide = new LinkedList<>();
  Integer[] backing = {1, 2};
  List<Integer> view = Arrays.asList(backing);
  Deque<Integer> waiting = new ArrayDeque<>();
  StringBuilder word = new StringBuilder("ab");
  Set<Integer> members = new HashSet<>();
  Map<String, List<Integer>> groups = new TreeMap<>();
  AtomicInteger atomic = new AtomicInteger();
  Cell cell = new Cell();

  static String json(Object value) {
    if (value instanceof CharSequence || value instanceof Character) return "\"" + value + "\"";
    if (value instanceof Set) return "{\"set\":" + value + "}";
    if (value instanceof Cell) return "{\"count\":" + ((Cell) value).count + ",\"marks\":" + ((Cell) value).marks + "}";
    if (value instanceof Map) return value.toString().replaceAll("(\\w+)=", "\"$1\":");
    return value.toString();
  }

  static void show(String name, Object value) { System.out.print(",\"" + name + "\":" + json(value)); }

  void showFields() {
    System.out.print(",\"grid\":" + Arrays.deepToString(grid) + ",\"line\":" + Arrays.toString(line));
    System.out.print(",\"used\":" + Arrays.toString(used));
    show("mask", mask);
    show("letters", new String(letters));
    show("list", list);
    show("wide", wide);
    show("view", view);
    show("waiting", waiting);
    show("word", word);
    show("members", members);
    show("groups", groups);
    show("atomic", atomic);
    show("cell", cell);
  }

  static void exchange(int[] row, int a, int b) {
    int old = row[a];
    row[a] = row[b];
    row[b] = old;
  }

  void search(int depth, List<Integer> copy, String path) {
    System.out.print("{\"depth\":" + depth);
    show("copy", copy);
    show("path", path);
    showFields();
    System.out.println("}");
    if (depth == 4) return;
    for (int turn = 0; turn < 4; turn++) {
      int value = random.nextInt(90), at = random.nextInt(2);
      IntConsumer assign = index -> line[index] = value;
      switch (random.nextInt(38)) {
        case 0: grid[at][value % 3] += value; break;
        case 1: { int[] other = grid[at]; other[1]++; break; }
        case 2: Arrays.fill(grid[at], value); break;
        case 3: fill(used, at == 0); break;
        case 4: grid[at] = line.clone(); break;
        case 5: System.arraycopy(line, 0, grid[at], 1, 2); break;
        case 6: exchange(line, at, 2); break;
        case 7: Arrays.sort(line); break;
        case 8: assign.accept(at); break;
        case 9: used[at] = used[2] = !used[at]; break;
        case 10: letters[at] = (char) ('d' + depth); break;
        case 11: list.add(at, value); break;
        case 12: if (list.size() > 2) list.remove(list.size() - 1); break;
        case 13: Collections.swap(list, 0, 1); break;
        case 14: list.subList(2, list.size()).clear(); break;
        case 15: Collections.reverse(copy.subList(0, 2)); break;
        case 16: { ListIterator<Integer> cursor = list.listIterator(); cursor.next(); cursor.set(value); break; }
        case 17: list.replaceAll(number -> number + 1); break;
        case 18: backing[at] = value; break;
        case 19: if (at == 0) waiting.push(value); else waiting.offerLast(value); break;
        case 20: waiting.pollFirst(); break;
        case 21: word.append(at).append('x'); break;
        case 22: word.setLength(2); word.setCharAt(at, 'q'); break;
        case 23: if (!members.add(value % 4)) members.remove(value % 4); break;
        case 24: for (int i = 0; i < 4 * value; i++) members.add(i); break;
        case 25: members.removeIf(member -> member > value / 9); break;
        case 26: groups.computeIfAbsent("k" + at, key -> new ArrayList<>()).add(value); break;
        case 27: groups.keySet().remove("k" + at); break;
        case 28: if (at == 0) atomic.incrementAndGet(); else atomic.getAndDecrement(); break;
        case 29: if (cell.isFull()) cell.count = 0; break;
        case 30: new Cell(cell, value); break;
        case 31: cell = new Cell(); break;
        case 32: mask ^= 1L << (25 + value % 39); break;
        case 33: for (int i = 0; i < 3 * value; i++) wide.add(i); break;
        case 34: while (wide.size() > 3 * value) wide.remove(0); break;
        case 35: copy.add(value); break;
        case 36: search(4, copy, path); copy.set(at, value); break;
        default: search(4, list.subList(0, 2), path);
      }
      search(depth + 1, at == 0 ? copy : new ArrayList<>(copy), path + turn);
    }
  }

  public static void main(String[] arguments) {
    random = new Random(new Scanner(System.in).nextLong());
    new Changes().search(0, new ArrayList<>(Arrays.asList(0, 1)), "");
  }
}
