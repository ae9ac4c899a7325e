// Following a learner's arrays, collections and objects. Each that has been seen has a node, which
// remembers what was last recorded of it, and is found by the object's identity. None of the
// learner's own methods is called, as those have hooks too.
package tempter_hooks;

import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;

final class TempterObjects {
  private static final int LIST = 0, TEXT = 2, SET = 3, MAP = 4, RECORD = 5, DIGITS = 6, NO_KIND = -1;
  private static final int SET_ITEM = 0, INSERT = 1, REMOVE = 2, CUT = 3, OVERFLOW = 4;
  private static final int LETTER = 2 << 29, BYTE = 3 << 29, OBJECT = 4 << 29, UNKNOWN = 5 << 29;
  private static final int PRINTED = OBJECT;
  private static final int MAX_ITEMS = 256, MAX_CELLS = 1 << 16;

  // It does not keep its object alive.
  private static final class Node extends WeakReference<Object> {
    final int hash, item, kind;
    Node next;
    Object[] parts;
    int[] items;
    int length;
    // The doubt that it has been compared since.
    int doubt = doubts;
    boolean isView;

    Node(Object object, int kind) {
      super(object);
      this.hash = System.identityHashCode(object);
      this.item = OBJECT | objectCount++;
      this.kind = kind;
    }
  }

  private static Node[] table = new Node[1024];
  private static int nodeCount, objectCount = 2, cellsLeft, doubts;
  // The objects that have been numbered and not yet recorded.
  private static final ArrayDeque<Object> waiting = new ArrayDeque<>();
  // What each variable last held.
  private static final Object[] latest = new Object[1 << 13];
  private static int variableCount;
  // A write to this may have changed any object.
  static final Object EVERYTHING = new Object();
  private static boolean hasOtherViews;
  private static final Map<Class<?>, Field[]> fieldsOf = new HashMap<>();
  // The library's views are its inner classes.
  private static final ClassValue<Boolean> VIEWS = new ClassValue<Boolean>() {
    @Override protected Boolean computeValue(Class<?> type) {
      return !type.isArray() && type.getClassLoader() == null && type.getName().contains("$");
    }
  };

  static int number(int number) { return 1 << 29 | number & (1 << 29) - 1; }

  static int ofVariable(int variable, Object value) {
    latest[variable] = value;
    variableCount = Math.max(variableCount, variable + 1);
    if (isView(value)) {
      if (isSpoiled(value)) return UNKNOWN;
      compare(value, find(value));
    }
    if (doubts > 0) settleDoubt(value);
    cellsLeft = MAX_CELLS;
    int item = itemOf(value);
    recordWaiting();
    return item;
  }

  static void printed(byte[] bytes, int first, int end) {
    for (; first < end; first += MAX_ITEMS) {
      int[] items = new int[Math.min(end - first, MAX_ITEMS)];
      for (int index = 0; index < items.length; index++) items[index] = BYTE | bytes[first + index] & 0xff;
      int text = OBJECT | objectCount++;
      TempterHooks.putNew(text, TEXT, items, 0);
      TempterHooks.putChange(OVERFLOW, PRINTED, 0, text);
    }
  }

  // It is recorded even if the cell held that value already.
  static void cellWasSet(Object array, int index) {
    Node node = find(array);
    if (node == null || index < 0 || index >= node.items.length) return;
    cellsLeft = MAX_CELLS;
    node.parts[index] = cell(array, index);
    node.items[index] = itemOf(node.parts[index]);
    recordWaiting();
    TempterHooks.putChange(SET_ITEM, node.item, index, node.items[index]);
  }

  // Records how an object differs from what its node remembers.
  static void compare(Object object) {
    if (isView(object)) compareAll();
    else compare(object, find(object));
  }

  // An iterator, an entry or a `subList` shows and changes another object, which it does not name.
  private static boolean isView(Object object) {
    if (object == null) return false;
    if (object == EVERYTHING || VIEWS.get(object.getClass())) return true;
    Node node = hasOtherViews ? find(object) : null;
    return node != null && node.isView;
  }

  static void treatAsView(Object object) {
    cellsLeft = MAX_CELLS;
    itemOf(object);
    recordWaiting();
    Node node = find(object);
    if (node != null) node.isView = hasOtherViews = true;
  }

  // Whether it is a `subList` that can no longer be read, as its list has changed size.
  private static boolean isSpoiled(Object view) {
    try {
      if (view instanceof List) ((List<?>) view).size();
      return false;
    } catch (ConcurrentModificationException spoiled) {
      return true;
    }
  }

  // What no variable holds now is compared when one next does.
  static void compareAll() {
    doubts++;
    for (int variable = 0; variable < variableCount; variable++) settleDoubt(latest[variable]);
  }

  // Compares an object and all that is in it, if that has not been done since the last doubt.
  private static void settleDoubt(Object value) {
    Node first = find(value);
    if (first == null || first.doubt == doubts) return;
    List<Object> found = new ArrayList<>();
    found.add(value);
    for (int index = 0; index < found.size(); index++) {
      Node node = find(found.get(index));
      if (node == null || node.doubt == doubts) continue;
      node.doubt = doubts;
      compare(found.get(index), node);
      Collections.addAll(found, node.parts);
    }
  }

  private static void compare(Object object, Node node) {
    if (node == null) return;
    cellsLeft = MAX_CELLS;
    try {
      int length = lengthOf(object);
      Object[] parts = partsOf(object, node.kind, 0, keptOf(node.kind, length));
      int[] items = new int[parts.length];
      for (int index = 0; index < parts.length; index++) {
        boolean isSame = index < node.parts.length && node.parts[index] == parts[index];
        items[index] = isSame ? node.items[index] : itemOf(parts[index]);
      }
      recordWaiting();
      if (node.length > MAX_ITEMS && length <= MAX_ITEMS) {
        TempterHooks.putChange(CUT, node.item, node.items.length, number(0));
      }
      if (length <= MAX_ITEMS || !isKeyed(node.kind)) putEdits(node.item, node.items, items);
      if (length > MAX_ITEMS && length != node.length) putOverflow(object, node, length);
      node.parts = parts;
      node.items = items;
      node.length = length;
    } catch (ConcurrentModificationException spoiled) {
      // It is a `subList` that the program can no longer read either.
    }
  }

  private static void putEdits(int object, int[] old, int[] fresh) {
    int first = 0, oldEnd = old.length, end = fresh.length;
    while (first < oldEnd && first < end && old[first] == fresh[first]) first++;
    while (first < oldEnd && first < end && old[oldEnd - 1] == fresh[end - 1]) {
      oldEnd--;
      end--;
    }
    for (int at = first; at < end; at++) {
      if (at >= oldEnd) TempterHooks.putChange(INSERT, object, at, fresh[at]);
      else if (old[at] != fresh[at]) TempterHooks.putChange(SET_ITEM, object, at, fresh[at]);
    }
    for (int at = oldEnd - 1; at >= end; at--) TempterHooks.putChange(REMOVE, object, at, UNKNOWN);
  }

  // Records what has become of the items that are beyond those kept.
  private static void putOverflow(Object object, Node node, int length) {
    int kept = keptOf(node.kind, length), first = Math.max(node.length, kept);
    if (isKeyed(node.kind) && node.length <= MAX_ITEMS) {
      TempterHooks.putChange(CUT, node.item, 0, number(node.length));
    }
    if (length < first || length > first + MAX_ITEMS) {
      TempterHooks.putChange(CUT, node.item, kept, number(length - kept));
      return;
    }
    boolean canReach = object instanceof List || node.kind == TEXT;
    Object[] added = canReach ? partsOf(object, node.kind, first, length) : null;
    for (int index = 0; index < length - first; index++) {
      int item = canReach ? itemOf(added[index]) : UNKNOWN;
      recordWaiting();
      TempterHooks.putChange(OVERFLOW, node.item, 0, item);
    }
  }

  // --- Items ---

  private static int itemOf(Object value) {
    if (value == null) return UNKNOWN | 1;
    if (value instanceof Boolean) return UNKNOWN | ((Boolean) value ? 3 : 2);
    if (value instanceof Character) return LETTER | (Character) value;
    if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
      long whole = ((Number) value).longValue();
      if (-(1 << 28) <= whole && whole < 1 << 28) return number((int) whole);
    }
    Node node = find(value);
    if (node != null) return node.item;
    int kind = kindOf(value);
    if (kind == NO_KIND || cellsLeft <= 0 || isView(value) && isSpoiled(value)) return UNKNOWN;
    cellsLeft -= 1 + Math.min(lengthOf(value), MAX_ITEMS);
    waiting.add(value);
    return add(new Node(value, kind)).item;
  }

  private static void recordWaiting() {
    while (!waiting.isEmpty()) {
      Object object = waiting.remove();
      Node node = find(object);
      node.length = lengthOf(object);
      int kept = keptOf(node.kind, node.length);
      node.parts = partsOf(object, node.kind, 0, kept);
      node.items = new int[node.parts.length];
      for (int index = 0; index < node.parts.length; index++) node.items[index] = itemOf(node.parts[index]);
      TempterHooks.putNew(node.item, node.kind, node.items, node.length - kept);
    }
  }

  private static boolean isLearners(Object object) { return object.getClass().getClassLoader() != null; }
  private static boolean isKeyed(int kind) { return kind == SET || kind == MAP; }
  private static int keptOf(int kind, int length) {
    return length <= MAX_ITEMS ? length : isKeyed(kind) ? 0 : MAX_ITEMS;
  }

  private static int kindOf(Object value) {
    Class<?> type = value.getClass();
    if (type.isArray()) return LIST;
    if (value instanceof Enum) return TEXT;
    if (isLearners(value) && (!type.isAnonymousClass() || type.getSuperclass() == Object.class)) {
      // What it inherits from a collection could be read only through the learner's own methods.
      boolean hasHiddenItems = value instanceof AbstractCollection || value instanceof AbstractMap;
      return type.isSynthetic() || hasHiddenItems ? NO_KIND : RECORD;
    }
    if (value instanceof String || value instanceof StringBuilder || value instanceof StringBuffer) return TEXT;
    if (value instanceof Set || value instanceof BitSet) return SET;
    if (value instanceof Collection) return LIST;
    if (value instanceof Map) return MAP;
    if (value instanceof Number) return DIGITS;
    return type.getName().equals("java.awt.Point") ? RECORD : NO_KIND;
  }

  // A record has no length, only as many parts as it has fields.
  private static int lengthOf(Object object) {
    switch (kindOf(object)) {
      case LIST: return object instanceof Collection ? ((Collection<?>) object).size() : Array.getLength(object);
      case SET: return object instanceof BitSet ? ((BitSet) object).cardinality() : ((Set<?>) object).size();
      case MAP: return ((Map<?, ?>) object).size();
      case RECORD: return 0;
      default: return textOf(object).length();
    }
  }

  private static CharSequence textOf(Object object) {
    if (object instanceof Enum) return ((Enum<?>) object).name();
    return object instanceof CharSequence ? (CharSequence) object : object.toString();
  }

  private static Object[] partsOf(Object object, int kind, int first, int end) {
    if (kind == RECORD) return fields(object);
    Object[] parts = new Object[(end - first) * (kind == MAP ? 2 : 1)];
    if (kind == TEXT || kind == DIGITS) {
      CharSequence text = textOf(object);
      for (int index = first; index < end; index++) parts[index - first] = text.charAt(index);
    } else if (object.getClass().isArray()) {
      for (int index = first; index < end; index++) parts[index - first] = cell(object, index);
    } else if (kind == MAP) {
      Iterator<? extends Map.Entry<?, ?>> entries = ((Map<?, ?>) object).entrySet().iterator();
      for (int index = 0; index < parts.length; index += 2) {
        Map.Entry<?, ?> entry = entries.next();
        parts[index] = entry.getKey();
        parts[index + 1] = entry.getValue();
      }
    } else {
      Iterator<?> members = object instanceof List ? ((List<?>) object).listIterator(first)
          : object instanceof BitSet ? ((BitSet) object).stream().iterator()
          : ((Collection<?>) object).iterator();
      for (int index = 0; index < parts.length; index++) parts[index] = members.next();
    }
    return parts;
  }

  // The usual arrays are read without reflection, which is slow.
  private static Object cell(Object array, int index) {
    if (array instanceof int[]) return ((int[]) array)[index];
    if (array instanceof char[]) return ((char[]) array)[index];
    if (array instanceof boolean[]) return ((boolean[]) array)[index];
    return Array.get(array, index);
  }

  // The name of each field, and then its value.
  private static Object[] fields(Object object) {
    Field[] fields = fieldsOf.computeIfAbsent(object.getClass(), TempterObjects::readableFields);
    Object[] parts = new Object[2 * fields.length];
    for (int index = 0; index < fields.length; index++) {
      parts[2 * index] = fields[index].getName();
      try {
        parts[2 * index + 1] = fields[index].get(object);
      } catch (IllegalAccessException hidden) {
        parts[2 * index + 1] = new Object();
      }
    }
    return parts;
  }

  private static Field[] readableFields(Class<?> type) {
    List<Field> readable = new ArrayList<>();
    do {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
        if (type.getClassLoader() != null) field.setAccessible(true);
        if (readable.size() < MAX_ITEMS) readable.add(field);
      }
      type = type.getSuperclass();
    } while (type.getClassLoader() != null);
    return readable.toArray(new Field[0]);
  }

  // --- The table of nodes ---

  private static Node find(Object object) {
    if (object == null) return null;
    Node node = table[System.identityHashCode(object) & table.length - 1];
    while (node != null && node.get() != object) node = node.next;
    return node;
  }

  private static Node add(Node node) {
    if (nodeCount == table.length) dropDeadNodes();
    int index = node.hash & table.length - 1;
    node.next = table[index];
    nodeCount++;
    return table[index] = node;
  }

  private static void dropDeadNodes() {
    List<Node> alive = new ArrayList<>();
    for (Node first : table) {
      for (Node node = first; node != null; node = node.next) if (node.get() != null) alive.add(node);
    }
    table = new Node[2 * alive.size() > table.length ? 2 * table.length : table.length];
    nodeCount = 0;
    for (Node node : alive) add(node);
  }
}
