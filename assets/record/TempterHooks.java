// The hooks that are put into a copy of a learner's Java. They write to a mapped file, which outlives
// a crash or a kill. src/record/words.rs describes what they write.
//
// They have a package of their own, where no class of the learner's can hide `Number` or `Runtime`.
package tempter_hooks;

public final class TempterHooks {
  private static final int ENTER = 0x4000, LEAVE = 0x6000, BRIEF = 0x8000, VALUE = 0xc000;
  private static final int MORE = 0x8000, NUMBER = 0x4000, BIAS = 0x2000;
  private static final int MAX_PIECES = 80, MAX_NESTING = 3;

  private static final java.nio.ShortBuffer words = map();
  private static final int[] pieces = new int[MAX_PIECES];
  private static int pieceCount;
  private static final java.util.Map<Class<?>, java.lang.reflect.Field[]> fieldsOf = new java.util.HashMap<>();

  private static java.nio.ShortBuffer map() {
    try (java.io.RandomAccessFile file = new java.io.RandomAccessFile("recording", "rw")) {
      return file.getChannel()
          .map(java.nio.channels.FileChannel.MapMode.READ_WRITE, 0, file.length())
          .order(java.nio.ByteOrder.nativeOrder())
          .asShortBuffer();
    } catch (java.io.IOException error) {
      throw new IllegalStateException(error);
    }
  }

  // The program ends when the file is full.
  private static void put(int word) {
    if (!words.hasRemaining()) Runtime.getRuntime().halt(0);
    words.put((short) word);
  }

  // True, so that it can stand in a condition.
  public static boolean line(int site) {
    put(site);
    return true;
  }

  public static void enter(int site) { put(ENTER | site); }
  public static void leave(int site) { put(LEAVE | site); }

  public static boolean result(boolean given) {
    value(0, given);
    return given;
  }

  public static int result(int given) {
    value(0, given);
    return given;
  }

  public static void value(int variable, int given) {
    if (variable < 256 && -8 <= given && given < 54) put(BRIEF | variable << 6 | given + 8);
    else value(variable, (Object) given);
  }

  public static void value(int variable, boolean given) {
    if (variable < 256) put(BRIEF | variable << 6 | (given ? 63 : 62));
    else value(variable, (Object) given);
  }

  public static void value(int variable, char given) { value(variable, (Object) given); }

  public static void value(int variable, Object given) {
    pieceCount = 0;
    show(given, 0);
    if (pieceCount == MAX_PIECES) {
      pieceCount = 0;
      text("...");
    }
    put(VALUE | variable);
    for (int i = 0; i < pieceCount; i++) put(pieces[i] | (i + 1 < pieceCount ? MORE : 0));
  }

  private static void add(int piece) {
    if (pieceCount < MAX_PIECES) pieces[pieceCount++] = piece;
  }

  private static void text(String text) {
    for (byte part : text.getBytes(java.nio.charset.StandardCharsets.UTF_8)) add(part & 0xff);
  }

  // It calls none of the learner's methods, as those have hooks too.
  private static void show(Object given, int nesting) {
    if (given instanceof Integer || given instanceof Long || given instanceof Short) {
      long number = ((Number) given).longValue();
      if (-BIAS <= number && number < BIAS) add(NUMBER | (int) (number + BIAS));
      else text(Long.toString(number));
    } else if (given == null || given instanceof Boolean || given instanceof Double) {
      text(String.valueOf(given));
    } else if (given instanceof Character) {
      text("'".concat(given.toString()).concat("'"));
    } else if (given instanceof String || given instanceof StringBuilder) {
      text("\"".concat(given.toString()).concat("\""));
    } else if (given instanceof Enum) {
      text(((Enum<?>) given).name());
    } else if (nesting == MAX_NESTING || pieceCount == MAX_PIECES) {
      text("...");
    } else if (given.getClass().isArray()) {
      list(given, nesting);
    } else if (given.getClass().getClassLoader() != null) {
      fields(given, nesting);
    } else if (given instanceof java.util.Collection && ((java.util.Collection<?>) given).size() <= 64) {
      list(((java.util.Collection<?>) given).toArray(), nesting);
    } else if (given.getClass().getName().equals("java.awt.Point")) {
      fields(given, nesting);
    } else {
      text("...");
    }
  }

  private static void list(Object items, int nesting) {
    int count = java.lang.reflect.Array.getLength(items);
    text("[");
    for (int index = 0; index < count; index++) {
      if (index > 0) text(",");
      if (count > 12 && index == 3) {
        text("...,");
        index = count - 3;
      }
      show(java.lang.reflect.Array.get(items, index), nesting + 1);
    }
    text("]");
  }

  private static void fields(Object given, int nesting) {
    String before = "(";
    Class<?> kind = given.getClass();
    if (!fieldsOf.containsKey(kind)) fieldsOf.put(kind, kind.getDeclaredFields());
    for (java.lang.reflect.Field field : fieldsOf.get(kind)) {
      if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
      text(before.concat(field.getName()).concat("="));
      before = ",";
      try {
        field.setAccessible(true);
        show(field.get(given), nesting + 1);
      } catch (ReflectiveOperationException | RuntimeException error) {
        text("...");
      }
    }
    text(before.equals("(") ? "..." : ")");
  }
}
