/* Following a learner's arrays, containers and structs, for C and C++.

   Each that has been seen has a node, which remembers what was last recorded of it. A write is looked
   up by its address, so it is found whatever name it was made through, and costs the same however
   large the rest is. Memory is read only through an address that the program has just used. */

/* Of one variable no more items are looked at, and pointers are followed no further. */
enum { MAX_CELLS = 1 << 16, MAX_NESTING = 100 };

typedef struct {
  const char *address;
  TempterType *type;
  /* The bytes of a number or a pointer, when `item` was made from them. */
  unsigned long long bits;
  Item item;
  Node *child;
} Cell;

struct Node {
  const char *address;
  TempterType *type;
  /* 0 until it has been recorded. */
  Item item;
  Cell *cells;
  size_t count, room, length;
  /* The call that first saw it. Once that has returned, something else may lie at its address. */
  int owner_depth;
  unsigned long owner_serial;
  /* The doubt that it has been compared since, and the look that last compared it. */
  unsigned long doubt, look;
  /* Whether it is a row of a grid. A pointer to it can reach the other rows too. */
  int is_row;
};

static int depth;
static unsigned long *serials, serial_count, doubts, looks;
static size_t serial_room, cells_left;

/* --- Listing the parts of an object, on a stack of cells --- */

static Cell *listed;
static size_t listed_count, listed_room;

void tempter_items(const volatile void *first, size_t count, TempterType *type) {
  size_t index;
  listed = (Cell *)with_room(listed, &listed_room, listed_count + count, sizeof(Cell));
  for (index = 0; index < count; index++) {
    Cell cell = {(const char *)first + index * type->size, type, 0, 0, 0};
    listed[listed_count++] = cell;
  }
}

void tempter_bit(int is_set) {
  static const char truths[2] = {0, 1};
  tempter_items(&truths[!!is_set], 1, tempter_scalar(TEMPTER_TRUTH, 1));
}

void tempter_field(const char *name, const volatile void *address, TempterType *type) {
  tempter_items(name, 1, tempter_scalar(TEMPTER_NAME, 0));
  tempter_items(address, 1, type);
}

static void list_parts(const char *address, TempterType *type, size_t first, size_t end) {
  if (type->kind != TEMPTER_ARRAY) type->visit(address, first, end);
  else tempter_items(address + first * type->item->size, end - first, type->item);
}

static size_t kept_of(TempterType *type, size_t length) {
  return length <= MAX_ITEMS ? length : is_keyed(type) ? 0 : (size_t)MAX_ITEMS;
}

static int object_kind(TempterType *type) { return type->kind > TEMPTER_DIGITS ? TEMPTER_LIST : type->kind; }

/* --- Nodes --- */

static void compare(Node *node, int extent, int knowledge, int nesting);

static void move_node(Node *node, const char *address, TempterType *type) {
  node->address = address;
  node->type = type;
  remember(address, tag_of(type), node, 0);
  if (type->kind == TEMPTER_RECORD) remember(address, STRUCT_OF_SIZE(type->size), node, 0);
}

static Node *known_node(const volatile void *address, size_t tag) {
  Node *node = find(address, tag)->node;
  return node && node->address == address ? node : 0;
}

static int is_alive(Node *node) {
  return !node->owner_depth || (node->owner_depth <= depth && serials[node->owner_depth] == node->owner_serial);
}

/* It belongs to whoever has `holder`, or without one to the running call. */
static void own(Node *node, Node *holder) {
  node->owner_depth = holder ? holder->owner_depth : depth;
  node->owner_serial = holder ? holder->owner_serial : serial_count ? serials[depth] : 0;
}

static Node *node_at(const char *address, TempterType *type) {
  Node *node = known_node(address, tag_of(type));
  if (!node) move_node(node = (Node *)calloc(1, sizeof(Node)), address, type);
  return node;
}

/* The item of a node, which is compared first unless nothing can have changed it unseen. */
static Item node_item(Node *node, TempterType *type, Node *holder, int knowledge, int nesting) {
  int is_stale = !node->item || !is_alive(node) || node->type != type || type->is_view;
  if (node->look == looks) return node->item;
  if (is_stale || knowledge || node->doubt != doubts || node->length != length_of(node->address, type)) {
    if (!cells_left || nesting > MAX_NESTING) return UNKNOWN;
    if (is_stale) own(node, holder);
    if (is_stale || knowledge) move_node(node, node->address, type);
    compare(node, TEMPTER_ALL, knowledge, nesting + 1);
  }
  return node->item;
}

/* What a pointer points at, if that is the start of something whose size is known. */
static Item pointer_item(const char *target, TempterType *item, int knowledge, int nesting) {
  static Node forever;
  Entry block = *find(target, BLOCK);
  size_t count = item->kind == TEMPTER_UNKNOWN || !item->size ? 0 : block.number / 2 / item->size;
  Node *node;
  if (!target) return NOTHING;
  if (count) {
    TempterType *type = count == 1 && has_parts(item) && item->kind != TEMPTER_ARRAY
                            ? item : tempter_array(count * item->size, item);
    if (block.number & 1) knowledge = TEMPTER_NOT_SET;
    if (!block.node) knowledge |= !knowledge;
    node = node_at(target, type);
    remember(target, BLOCK, node, block.number & ~(size_t)1);
    return node_item(node, type, &forever, knowledge, nesting);
  }
  node = known_node(target, (size_t)item + ARRAY_OF);
  if (!node || !is_alive(node)) node = known_node(target, (size_t)item);
  if (block.tag || !node || !is_alive(node)) return UNKNOWN;
  if (knowledge == TEMPTER_HANDED_OVER && node->is_row) tempter_doubt();
  return node_item(node, node->type, 0, knowledge, nesting);
}

/* Whether the cell is a character that comes before the first 0 of its array. */
static int is_in_a_string(const Cell *cell, const Node *node) {
  const char *end;
  if (cell->type->kind != TEMPTER_LETTER || node->type->kind != TEMPTER_ARRAY) return 0;
  end = (const char *)__builtin_memchr(node->address, 0, node->type->size);
  return end && cell->address < end;
}

/* Works out the item of a cell of `node`. `old` is the cell that was in its place, if there was one. */
static void fill(Cell *cell, const Cell *old, Node *node, int knowledge, int nesting) {
  int is_same_place = old && old->type == cell->type;
  if (has_parts(cell->type)) {
    /* A vector that grows moves its rows, and they stay the same rows. */
    cell->child = is_same_place && !is_keyed(node->type) ? old->child : node_at(cell->address, cell->type);
    if (cell->child->address != cell->address) move_node(cell->child, cell->address, cell->type);
    cell->child->is_row = node->type->kind == TEMPTER_ARRAY;
    cell->item = node_item(cell->child, cell->type, node, knowledge | !knowledge, nesting);
    return;
  }
  cell->bits = bits_at(cell->address, cell->type);
  if (knowledge == TEMPTER_NOT_SET && cell->type->kind != TEMPTER_NAME) {
    cell->item = UNKNOWN;
  } else if (is_same_place && old->bits == cell->bits && old->item == UNKNOWN && cell->bits &&
             !(knowledge == TEMPTER_HANDED_OVER && is_in_a_string(cell, node))) {
    /* It still holds what was in the memory before. */
    cell->item = UNKNOWN;
  } else if (cell->type->kind == TEMPTER_POINTER) {
    cell->item = pointer_item((const char *)(size_t)cell->bits, cell->type->item, knowledge, nesting);
  } else if (is_same_place && old->bits == cell->bits && old->item != UNKNOWN) {
    cell->item = old->item;
  } else {
    cell->item = scalar_item(cell->address, cell->type);
  }
}

/* A value that is recorded once and not followed. */
static Item copy_item(const char *address, TempterType *type, int nesting) {
  size_t start = listed_count, length, index;
  Item object;
  if (type->kind == TEMPTER_POINTER)
    return pointer_item(*(const char *const *)address, type->item, TEMPTER_AS_BEFORE, nesting);
  if (!has_parts(type)) return scalar_item(address, type);
  if (!cells_left || nesting > MAX_NESTING) return UNKNOWN;
  length = length_of(address, type);
  if (kept_of(type, length) || !length) list_parts(address, type, 0, kept_of(type, length));
  cells_left -= cells_left < listed_count - start ? cells_left : listed_count - start;
  for (index = start; index < listed_count; index++) {
    Item item = copy_item(listed[index].address, listed[index].type, nesting + 1);
    listed[index].item = item;
  }
  object = OBJECT(object_count++);
  put_new(object, object_kind(type), listed_count - start, length - kept_of(type, length));
  for (index = start; index < listed_count; index++) put_item(listed[index].item);
  listed_count = start;
  return object;
}

/* Records the fewest edits that turn the node's cells from `first` on into `fresh`. */
static void put_edits(Node *node, size_t first, const Cell *fresh, size_t count) {
  const Cell *old = node->cells + first;
  size_t old_count = node->count - first, index;
  while (old_count && count && old->item == fresh->item) old++, fresh++, first++, old_count--, count--;
  while (old_count && count && old[old_count - 1].item == fresh[count - 1].item) old_count--, count--;
  for (index = 0; index < count; index++) {
    if (index >= old_count) put_change(INSERT, node->item, first + index, fresh[index].item);
    else if (old[index].item != fresh[index].item) put_change(SET, node->item, first + index, fresh[index].item);
  }
  for (index = old_count; index > count; index--) put_change(REMOVE, node->item, first + index - 1, UNKNOWN);
}

/* Records what has become of the items that are beyond those kept. */
static void put_overflow(Node *node, size_t length, int nesting) {
  size_t kept = kept_of(node->type, length), index = node->length > kept ? node->length : kept;
  int was_cut = node->length > MAX_ITEMS;
  if (is_keyed(node->type) && !was_cut) put_change(CUT, node->item, 0, NUMBER(node->length));
  if (length < index || length > index + MAX_ITEMS) {
    put_change(CUT, node->item, kept, NUMBER(length - kept));
    return;
  }
  for (; index < length; index++) {
    Item item = UNKNOWN;
    if (!is_keyed(node->type)) {
      list_parts(node->address, node->type, index, index + 1);
      listed_count--;
      item = copy_item(listed[listed_count].address, listed[listed_count].type, nesting);
    }
    put_change(OVERFLOW_ITEM, node->item, 0, item);
  }
}

/* Whether a container's items are where they were, so that only its end need be looked at. */
static int has_not_moved(Node *node, size_t length) {
  if (!node->count || !length || is_keyed(node->type) || !node->type->length) return 0;
  list_parts(node->address, node->type, 0, 1);
  return listed[--listed_count].address == node->cells[0].address;
}

/* Records how the object differs from what its node remembers. */
static void compare(Node *node, int extent, int knowledge, int nesting) {
  size_t length = length_of(node->address, node->type), kept = kept_of(node->type, length);
  size_t start = listed_count, first = 0, count, index;
  int is_new = !node->item;
  int has_own_cells = node->type->kind != TEMPTER_BITS && !node->type->is_view;
  if (is_new) node->item = OBJECT(object_count++);
  node->look = looks;
  if (extent == TEMPTER_END && has_not_moved(node, length)) first = kept < node->count ? kept : node->count;
  else node->doubt = doubts;
  if (first < kept || !length) list_parts(node->address, node->type, first, kept);
  count = listed_count - start;
  cells_left -= cells_left < count ? cells_left : count;
  for (index = 0; index < count; index++) {
    /* Filling a cell lists the parts of its own, which can move the stack. */
    Cell cell = listed[start + index];
    fill(&cell, first + index < node->count ? &node->cells[first + index] : 0, node, knowledge, nesting);
    listed[start + index] = cell;
  }

  if (is_new) {
    put_new(node->item, object_kind(node->type), count, length - kept);
    for (index = 0; index < count; index++) put_item(listed[start + index].item);
  } else {
    if (node->length > MAX_ITEMS && length <= MAX_ITEMS) put_change(CUT, node->item, node->count, NUMBER(0));
    if (kept || !length) put_edits(node, first, listed + start, count);
    if (length > MAX_ITEMS && length != node->length) put_overflow(node, length, nesting);
  }

  node->cells = (Cell *)with_room(node->cells, &node->room, first + count, sizeof(Cell));
  for (index = 0; index < count; index++) {
    Cell *cell = &node->cells[first + index];
    *cell = listed[start + index];
    if (!cell->child && has_own_cells) remember(cell->address, CELL, node, first + index);
  }
  node->count = first + count;
  node->length = length;
  listed_count = start;
}

static void begin_look(void) {
  looks++;
  cells_left = MAX_CELLS;
}
