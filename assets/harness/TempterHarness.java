// Calls a method of a learner's Java. src/program/harness/exchange.rs describes the two files.
//
// It has a package of its own, where no class of the learner's can hide `List` or `Method`.
package tempter_harness;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

public final class TempterHarness {
  private static final int MAX_NESTING = 100;

  private static StringTokenizer numbers;
  /** The lists that are being written, so that one which holds itself is noticed. */
  private static final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The words are the class, the method, and the simple name of each parameter's type. */
  public static void main(String[] words) throws Throwable {
    Path calls = Paths.get("tempter-calls");
    if (!Files.exists(calls)) return;
    numbers = new StringTokenizer(new String(Files.readAllBytes(calls), StandardCharsets.UTF_8));
    open.clear();
    Class<?> owner = Class.forName(words[0], true, Thread.currentThread().getContextClassLoader());
    Method method = find(owner, words[1], Arrays.asList(words).subList(2, words.length));
    try (OutputStream returned = new FileOutputStream("tempter-returned")) {
      for (long left = takeWhole(); left > 0; left--) {
        StringBuilder line = new StringBuilder();
        give(call(owner, method), line);
        returned.write(line.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        System.out.flush();
      }
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }

  private static Method find(Class<?> owner, String name, List<String> types) throws Exception {
    for (Method method : owner.getDeclaredMethods()) {
      List<String> ownTypes = new ArrayList<>();
      for (Class<?> type : method.getParameterTypes()) ownTypes.add(type.getSimpleName());
      if (method.getName().equals(name) && ownTypes.equals(types) && !method.isBridge()) {
        method.setAccessible(true);
        return method;
      }
    }
    throw new NoSuchMethodException(name);
  }

  /** Gives the result, and then the arguments. */
  private static List<Object> call(Class<?> owner, Method method) throws Exception {
    List<Object> values = new ArrayList<>();
    for (Type type : method.getGenericParameterTypes()) values.add(take(type));
    Object solution = null;
    if (!Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor = owner.getDeclaredConstructor();
      constructor.setAccessible(true);
      solution = constructor.newInstance();
    }
    values.add(0, method.invoke(solution, values.toArray()));
    return values;
  }

  private static long takeWhole() {
    return Long.parseLong(numbers.nextToken());
  }

  private static Object take(Type type) {
    Class<?> plain = erased(type);
    if (type instanceof GenericArrayType) {
      return takeArray(((GenericArrayType) type).getGenericComponentType());
    }
    if (plain.isArray()) return takeArray(plain.getComponentType());
    if (type instanceof ParameterizedType) {
      Type item = ((ParameterizedType) type).getActualTypeArguments()[0];
      Collection<Object> items = newCollection(plain);
      for (long left = takeWhole(); left > 0; left--) items.add(take(item));
      return items;
    }
    if (plain == String.class) return new String((char[]) takeArray(char.class));
    if (plain == StringBuilder.class) return new StringBuilder((String) take(String.class));

    long number = takeWhole();
    if (plain == boolean.class || plain == Boolean.class) return number != 0;
    if (plain == char.class || plain == Character.class) return (char) number;
    if (plain == byte.class || plain == Byte.class) return (byte) number;
    if (plain == short.class || plain == Short.class) return (short) number;
    if (plain == int.class || plain == Integer.class) return (int) number;
    if (plain == long.class || plain == Long.class) return number;
    double real = Double.longBitsToDouble(number);
    if (plain == float.class || plain == Float.class) return (float) real;
    return real;
  }

  private static Object takeArray(Type item) {
    int length = (int) takeWhole();
    Object array = Array.newInstance(erased(item), length);
    for (int index = 0; index < length; index++) Array.set(array, index, take(item));
    return array;
  }

  /** `List[]` for `List<Integer>[]`. */
  private static Class<?> erased(Type type) {
    if (type instanceof ParameterizedType) return erased(((ParameterizedType) type).getRawType());
    if (type instanceof GenericArrayType) {
      Class<?> item = erased(((GenericArrayType) type).getGenericComponentType());
      return Array.newInstance(item, 0).getClass();
    }
    return (Class<?>) type;
  }

  private static Collection<Object> newCollection(Class<?> wanted) {
    List<Collection<Object>> kinds =
        Arrays.asList(
            new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(), new Stack<>(),
            new LinkedHashSet<>(), new TreeSet<>());
    for (Collection<Object> empty : kinds) {
      if (wanted.isInstance(empty)) return empty;
    }
    throw new IllegalArgumentException(wanted.getName());
  }

  /** Writes any value as JSON. */
  private static void give(Object value, StringBuilder json) {
    if (value instanceof Double || value instanceof Float) {
      double real = ((Number) value).doubleValue();
      json.append(Double.isFinite(real) ? real : "\"" + real + "\"");
    } else if (value instanceof java.math.BigInteger) {
      boolean isSmall = ((java.math.BigInteger) value).bitLength() < Long.SIZE;
      json.append(isSmall ? value : "\"" + value + "\"");
    } else if (value == null || value instanceof Boolean || isWhole(value)) {
      json.append(value);
    } else if (value instanceof CharSequence || value instanceof Character) {
      giveString(value.toString(), json);
    } else if (hasItems(value) && open.size() < MAX_NESTING && open.add(value)) {
      if (value instanceof Map) {
        giveMap((Map<?, ?>) value, json);
      } else {
        giveList(value, json);
      }
      open.remove(value);
    } else {
      giveString(value.getClass().getSimpleName(), json);
    }
  }

  private static boolean isWhole(Object value) {
    return value instanceof Integer
        || value instanceof Long
        || value instanceof Short
        || value instanceof Byte;
  }

  private static boolean hasItems(Object value) {
    return value instanceof Collection || value instanceof Map || value.getClass().isArray();
  }

  private static void giveList(Object list, StringBuilder json) {
    Object array = list instanceof Collection ? ((Collection<?>) list).toArray() : list;
    json.append('[');
    for (int index = 0; index < Array.getLength(array); index++) {
      if (index > 0) json.append(',');
      give(Array.get(array, index), json);
    }
    json.append(']');
  }

  private static void giveMap(Map<?, ?> map, StringBuilder json) {
    String comma = "";
    json.append('{');
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      giveString(String.valueOf(entry.getKey()), json.append(comma));
      give(entry.getValue(), json.append(':'));
      comma = ",";
    }
    json.append('}');
  }

  private static void giveString(String text, StringBuilder json) {
    json.append('"');
    for (char letter : text.toCharArray()) {
      if (letter < ' ' || letter == '"' || letter == '\\') {
        json.append(String.format("\\u%04x", (int) letter));
      } else {
        json.append(letter);
      }
    }
    json.append('"');
  }
}
