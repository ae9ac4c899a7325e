// The hooks that are put into a copy of a learner's Java. They write the records of
// src/record/words.rs to a mapped file, which outlives a crash or a kill.
//
// They have a package of their own, where no class of the learner's can hide `Number` or `Runtime`.
package tempter_hooks;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;

public final class TempterHooks {
  private static final int CHANGE = 0x2000, ENTER = 0x4000, LEAVE = 0x6000, BRIEF = 0x8000;
  private static final int VALUE = 0xc000, NEW = 0xe000;
  private static final int WORDS_WITH_HELPERS = 4 << 20;
  private static final int WHOLE = -1;

  private static final ShortBuffer words = map();

  // The writes that have been begun: the object, and the index or WHOLE. Each is looked at when the
  // next hook of its own call runs, as it is over by then.
  private static Object[] written = new Object[64];
  private static int[] indexes = new int[64];
  private static int writeCount;

  // For each running call, its first write, and whether it is muted. Late in a long run a helper is
  // muted: it records only what it writes.
  private static int[] firstWrites = new int[64];
  private static boolean[] mutes = new boolean[64];
  private static int depth, firstWrite;
  private static boolean isMuted;

  static {
    recordOutput();
  }

  private static ShortBuffer map() {
    try (RandomAccessFile file = new RandomAccessFile("recording", "rw")) {
      return file.getChannel()
          .map(FileChannel.MapMode.READ_WRITE, 0, file.length())
          .order(ByteOrder.nativeOrder())
          .asShortBuffer();
    } catch (IOException error) {
      throw new IllegalStateException(error);
    }
  }

  private static void recordOutput() {
    final PrintStream real = System.out;
    OutputStream recorded = new OutputStream() {
      @Override public void write(int part) { write(new byte[] {(byte) part}, 0, 1); }

      @Override public void write(byte[] bytes, int first, int count) {
        real.write(bytes, first, count);
        TempterObjects.printed(bytes, first, first + count);
      }

      @Override public void flush() { real.flush(); }
    };
    System.setOut(new PrintStream(recorded));
  }

  // The program ends when the file is full.
  private static void put(int word) {
    if (!words.hasRemaining()) Runtime.getRuntime().halt(0);
    words.put((short) word);
  }

  static void putItem(int item) {
    put(item);
    put(item >>> 16);
  }

  static void putChange(int edit, int object, int at, int item) {
    put(CHANGE | edit << 10 | at);
    putItem(object);
    putItem(item);
  }

  static void putNew(int object, int kind, int[] items, int more) {
    put(NEW | kind << 10 | items.length);
    putItem(object);
    putItem(TempterObjects.number(more));
    for (int item : items) putItem(item);
  }

  // --- Lines and calls ---

  // True, so that it can stand in a condition.
  public static boolean line(int site) {
    if (writeCount > firstWrite) endWrites();
    return part(site);
  }

  // A later line of a statement, whose writes may still be to come.
  public static boolean part(int site) {
    if (!isMuted) put(site);
    return true;
  }

  public static void enter(int site, boolean isHelper) {
    // In `seen.add(x) && walk(x)`, the write is made before its statement ends.
    for (int write = firstWrite; write < writeCount; write++) TempterObjects.compare(written[write]);
    if (++depth == mutes.length) {
      firstWrites = Arrays.copyOf(firstWrites, 2 * depth);
      mutes = Arrays.copyOf(mutes, 2 * depth);
    }
    firstWrites[depth] = firstWrite = writeCount;
    mutes[depth] = isMuted = isHelper && words.position() >= WORDS_WITH_HELPERS;
    if (!isMuted) put(ENTER | site);
  }

  public static void leave(int site) {
    if (writeCount > firstWrite) endWrites();
    if (!isMuted) put(LEAVE | site);
    if (depth > 0) depth--;
    firstWrite = firstWrites[depth];
    isMuted = mutes[depth];
  }

  // --- Writes. `grid[r][c] = 1` becomes `written(grid[r])[at(c)] = 1`. ---

  public static <T> T written(T object) {
    if (writeCount == written.length) {
      written = Arrays.copyOf(written, 2 * writeCount);
      indexes = Arrays.copyOf(indexes, 2 * writeCount);
    }
    written[writeCount] = object;
    indexes[writeCount++] = WHOLE;
    return object;
  }

  public static int at(int index) {
    int write = writeCount - 1;
    while (write >= firstWrite && !(indexes[write] == WHOLE && isArray(written[write]))) write--;
    if (write >= firstWrite) indexes[write] = index;
    return index;
  }

  private static boolean isArray(Object object) { return object != null && object.getClass().isArray(); }

  private static void endWrites() {
    for (int write = firstWrite; write < writeCount; write++) {
      if (indexes[write] == WHOLE) TempterObjects.compare(written[write]);
      else TempterObjects.cellWasSet(written[write], indexes[write]);
      written[write] = null;
    }
    writeCount = firstWrite;
  }

  // Anything may have been changed, by code that has no hooks.
  public static void doubt() { TempterObjects.compareAll(); }

  // The object of `rows.forEach(List::clear)`, which changes objects that it does not name.
  public static <T> T doubted(T object) {
    written(TempterObjects.EVERYTHING);
    return object;
  }

  // A view that its class does not give away, or an object that a stored `list::add` can change.
  public static <T> T shared(T object) {
    TempterObjects.treatAsView(object);
    return object;
  }

  // --- Variables ---

  public static void value(int variable, int given) {
    if (writeCount > firstWrite) endWrites();
    if (isMuted) return;
    if (variable < 256 && -8 <= given && given < 54) put(BRIEF | variable << 6 | given + 8);
    else value(variable, (Object) given);
  }

  public static void value(int variable, boolean given) {
    if (writeCount > firstWrite) endWrites();
    if (isMuted) return;
    if (variable < 256) put(BRIEF | variable << 6 | (given ? 63 : 62));
    else value(variable, (Object) given);
  }

  public static void value(int variable, char given) { value(variable, (Object) given); }

  public static void value(int variable, Object given) {
    if (writeCount > firstWrite) endWrites();
    if (isMuted) return;
    int item = TempterObjects.ofVariable(variable, given);
    put(VALUE | variable);
    putItem(item);
  }

  public static boolean result(boolean given) { value(0, given); return given; }
  public static char result(char given) { value(0, given); return given; }
  public static int result(int given) { value(0, given); return given; }
  public static long result(long given) { value(0, (Object) given); return given; }
  public static double result(double given) { value(0, (Object) given); return given; }
  public static <T> T returned(T given) { value(0, given); return given; }
}
