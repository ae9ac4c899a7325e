/* Following a learner's arrays, containers and structs, for C and C++. It comes after hooks.c.

   Each that has been seen has a node, which remembers what was last recorded of it. A write is looked
   up by its address, so it is found whatever name it was made through, and costs the same however
   large the rest is. Memory is read only through an address that the program has just used. */

/* Of one variable no more items are looked at, and pointers are followed no further. */
enum { MAX_CELLS = 1 << 16, MAX_NESTING = 100 };

typedef struct Node Node;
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
};

static int depth;
static unsigned long *serials, serial_count, doubts, looks;
static size_t serial_room, cells_left;
static TempterWrite *writes;
int tempter_is_muted;

static void *with_room(void *memory, size_t *room, size_t needed, size_t size) {
  if (needed <= *room) return memory;
  *room = needed > 2 * *room ? needed : 2 * *room;
  memory = realloc(memory, *room * size);
  if (!memory) _exit(0);
  return memory;
}

/* --- The table, from an address and a tag to a node and a number --- */

/* The tag of a node is its type, or for an array that of its items, with ARRAY_OF added. */
enum { CELL = 1, BLOCK = 2, ARRAY_OF = 3 };
typedef struct { const void *address; size_t tag; Node *node; size_t number; } Entry;
static Entry *table;
static size_t table_size, table_count;

static Entry *slot(const void *address, size_t tag) {
  size_t index = (((size_t)address ^ tag << 20) * 0x9e3779b97f4a7c15ull) >> 32;
  for (;; index++) {
    Entry *entry = &table[index & (table_size - 1)];
    if (!entry->tag || (entry->address == address && entry->tag == tag)) return entry;
  }
}

/* If there is none, it gives an empty entry. */
static Entry *find(const volatile void *address, size_t tag) {
  static Entry none;
  return table ? slot((const void *)address, tag) : &none;
}

static void remember(const void *address, size_t tag, Node *node, size_t number) {
  Entry entry = {address, tag, node, number}, *old = table, *place;
  size_t old_size = table_size, index;
  if (2 * table_count >= table_size) {
    table_size = old_size ? 2 * old_size : 1024;
    table = (Entry *)calloc(table_size, sizeof(Entry));
    if (!table) _exit(0);
    for (index = 0; index < old_size; index++)
      if (old[index].tag) *slot(old[index].address, old[index].tag) = old[index];
    LIBC(free)(old);
  }
  place = slot(address, tag);
  table_count += !place->tag;
  *place = entry;
}

/* --- Types --- */

TempterType *tempter_scalar(int kind, size_t size) {
  static TempterType types[TEMPTER_UNKNOWN + 1][9];
  TempterType *type = &types[kind][size <= 8 ? size : 0];
  type->kind = kind;
  type->size = size <= 8 ? size : 0;
  return type;
}

static TempterType *derived(int kind, size_t size, TempterType *item) {
  TempterType *type = item->derived;
  while (type && (type->kind != kind || type->size != size)) type = type->next;
  if (type) return type;
  type = (TempterType *)calloc(1, sizeof(TempterType));
  type->kind = kind;
  type->size = size;
  type->item = item;
  type->next = item->derived;
  return item->derived = type;
}

TempterType *tempter_array(size_t size, TempterType *item) {
  return item->kind == TEMPTER_UNKNOWN || !item->size ? item : derived(TEMPTER_ARRAY, size, item);
}

TempterType *tempter_pointer(TempterType *item) { return derived(TEMPTER_POINTER, sizeof(void *), item); }

static int has_parts(TempterType *type) { return type->kind < TEMPTER_POINTER; }
static int is_keyed(TempterType *type) { return type->kind == TEMPTER_SET || type->kind == TEMPTER_MAP; }
static size_t tag_of(TempterType *type) {
  return type->kind == TEMPTER_ARRAY ? (size_t)type->item + ARRAY_OF : (size_t)type;
}

/* A struct or a pair has no length, only as many parts as it passes. */
static size_t length_of(const void *address, TempterType *type) {
  if (type->kind == TEMPTER_ARRAY) return type->size / type->item->size;
  return type->length ? type->length(address) : 0;
}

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

/* --- Numbers --- */

static unsigned long long bits_at(const char *address, TempterType *type) {
  unsigned long long bits = 0;
  if (type->kind >= TEMPTER_NAME) return 0;
  switch (type->size) {
    case 1: return *(const unsigned char *)address;
    case 2: return *(const unsigned short *)address;
    case 4: return *(const unsigned *)address;
    case 8: __builtin_memcpy(&bits, address, 8);
  }
  return bits;
}

static Item scalar_item(const char *address, TempterType *type) {
  unsigned long long bits = bits_at(address, type);
  int unused = 64 - 8 * (int)type->size, length;
  long long number;
  char digits[32];
  switch (type->kind) {
    case TEMPTER_TRUTH: return TRUTH(bits);
    case TEMPTER_LETTER: return BYTE_ITEM(bits);
    case TEMPTER_SIGNED:
      number = (long long)(bits << unused) >> unused;
      if (-(1 << 28) <= number && number < 1 << 28) return NUMBER(number);
      length = snprintf(digits, sizeof digits, "%lld", number);
      break;
    case TEMPTER_UNSIGNED:
      if (bits < 1 << 28) return NUMBER(bits);
      length = snprintf(digits, sizeof digits, "%llu", bits);
      break;
    case TEMPTER_REAL:
      length = type->size == 4 ? snprintf(digits, sizeof digits, "%.7g", *(const float *)address)
                               : snprintf(digits, sizeof digits, "%.15g", *(const double *)address);
      break;
    case TEMPTER_NAME:
      if (!find(address, (size_t)type)->tag)
        remember(address, (size_t)type, 0, text_item(TEMPTER_TEXT, address, __builtin_strlen(address)));
      return (Item)find(address, (size_t)type)->number;
    default: return UNKNOWN;
  }
  return text_item(TEMPTER_DIGITS, digits, length);
}

/* --- Nodes --- */

static void compare(Node *node, int extent, int knowledge, int nesting);

static void move_node(Node *node, const char *address, TempterType *type) {
  node->address = address;
  node->type = type;
  remember(address, tag_of(type), node, 0);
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
  int is_stale = !node->item || !is_alive(node) || node->type != type;
  if (node->look == looks) return node->item;
  if (is_stale || knowledge || node->doubt != doubts || node->length != length_of(node->address, type)) {
    if (!cells_left || nesting > MAX_NESTING) return UNKNOWN;
    if (is_stale) own(node, holder);
    node->type = type;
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
  return node_item(node, node->type, 0, knowledge, nesting);
}

/* Works out the item of a cell of `node`. `old` is the cell that was in its place, if there was one. */
static void fill(Cell *cell, const Cell *old, Node *node, int knowledge, int nesting) {
  int is_same_place = old && old->type == cell->type;
  if (has_parts(cell->type)) {
    /* A vector that grows moves its rows, and they stay the same rows. */
    cell->child = is_same_place && !is_keyed(node->type) ? old->child : node_at(cell->address, cell->type);
    if (cell->child->address != cell->address) move_node(cell->child, cell->address, cell->type);
    cell->item = node_item(cell->child, cell->type, node, knowledge | !knowledge, nesting);
    return;
  }
  cell->bits = bits_at(cell->address, cell->type);
  if (knowledge == TEMPTER_NOT_SET && cell->type->kind != TEMPTER_NAME) {
    cell->item = UNKNOWN;
  } else if (is_same_place && old->bits == cell->bits && old->item == UNKNOWN && cell->bits) {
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
    if (!cell->child && node->type->kind != TEMPTER_BITS) remember(cell->address, CELL, node, first + index);
  }
  node->count = first + count;
  node->length = length;
  listed_count = start;
}

static void begin_look(void) {
  looks++;
  cells_left = MAX_CELLS;
}

/* --- Writes --- */

/* One that is done is recorded even if the cell held that value already. */
static void note_cell(Node *node, size_t index, const char *address, int is_done) {
  Cell *cell = &node->cells[index];
  unsigned long long bits = bits_at(address, cell->type);
  if (!is_done && bits == cell->bits) return;
  cell->address = address;
  fill(cell, 0, node, TEMPTER_AS_BEFORE, 0);
  put_change(SET, node->item, index, cell->item);
}

static void note_write(TempterWrite *write, int is_done) {
  const char *address = (const char *)write->address;
  TempterType *type = write->type;
  Node *node;
  begin_look();
  if (!has_parts(type)) {
    Entry entry = *find(address, CELL);
    node = entry.node;
    if (write->extent != TEMPTER_INDEX && node && entry.number < node->count) {
      Cell *cell = &node->cells[entry.number];
      if (cell->address == address && cell->type->size == type->size) note_cell(node, entry.number, address, is_done);
    }
    return;
  }
  node = known_node(address, tag_of(type));
  if (!node || !node->item || node->type != type) return;
  if (write->extent != TEMPTER_INDEX) {
    compare(node, write->extent, TEMPTER_MAY_DIFFER, 0);
  } else if (node->length != length_of(address, type) || (type->kind == TEMPTER_BITS && write->index < 0)) {
    compare(node, TEMPTER_ALL, TEMPTER_MAY_DIFFER, 0);
  } else if (type->kind == TEMPTER_BITS && (size_t)write->index < node->count) {
    list_parts(address, type, write->index, write->index + 1);
    note_cell(node, write->index, listed[--listed_count].address, is_done);
  }
}

void tempter_begin_write(TempterWrite *write) {
  write->depth = depth;
  write->index = -1;
  write->outer = writes;
  writes = write;
}

void tempter_index(long index) {
  if (writes && writes->extent == TEMPTER_INDEX) writes->index = index;
}

void tempter_end_write(TempterWrite *write) {
  TempterWrite **link = &writes;
  while (*link && *link != write) link = &(*link)->outer;
  if (*link) *link = write->outer;
  note_write(write, 1);
}

void tempter_wrote(const volatile void *address, TempterType *type) {
  TempterWrite write = {address, type, TEMPTER_ALL, 0, 0, 0};
  note_write(&write, 1);
}

void tempter_doubt(void) { doubts++; }

/* --- Calls and variables --- */

TempterCall tempter_enter(int site, int is_helper) {
  TempterCall call = {site, tempter_is_muted};
  TempterWrite *write;
  /* In `seen.insert(x).second && walk(x)`, the write is made before its statement ends. */
  for (write = writes; write && write->depth == depth; write = write->outer) note_write(write, 0);
  serials = (unsigned long *)with_room(serials, &serial_room, ++depth + 1, sizeof *serials);
  serials[depth] = ++serial_count;
  tempter_is_muted = is_helper && window_start >= BYTES_WITH_HELPERS;
  if (tempter_is_muted) call.site = 0;
  else put(ENTER | site);
  return call;
}

void tempter_leave(TempterCall *call) {
  if (call->site) put(LEAVE | call->site);
  tempter_is_muted = call->was_muted;
  depth--;
}

void tempter_whole(int variable, int number) {
  if (variable < 256 && -8 <= number && number < 54) put(BRIEF | variable << 6 | (number + 8));
  else put_value(variable, scalar_item((const char *)&number, tempter_scalar(TEMPTER_SIGNED, sizeof number)));
}

/* A variable that points at no known block may still be a string, or one struct or container. */
static Item pointer_variable(const char *target, TempterType *item, int knowledge) {
  Item known = pointer_item(target, item, knowledge, 0);
  size_t length = 0;
  if (known != UNKNOWN || find(target, BLOCK)->tag) return known;
  doubts += knowledge == TEMPTER_HANDED_OVER;
  if (has_parts(item) && item->kind != TEMPTER_ARRAY) return node_item(node_at(target, item), item, 0, knowledge, 0);
  if (item->kind != TEMPTER_LETTER) return UNKNOWN;
  while (length <= MAX_ITEMS && target[length]) length++;
  return length > MAX_ITEMS ? UNKNOWN : text_item(TEMPTER_TEXT, target, length);
}

void tempter_variable(int variable, const volatile void *place, TempterType *type, int knowledge) {
  const char *address = (const char *)place;
  Item item;
  begin_look();
  /* An iterator does not say what it belongs to. */
  doubts += knowledge == TEMPTER_HANDED_OVER && type->kind == TEMPTER_UNKNOWN;
  if (has_parts(type)) item = node_item(node_at(address, type), type, 0, knowledge, 0);
  else if (type->kind == TEMPTER_POINTER) item = pointer_variable(*(const char *const *)address, type->item, knowledge);
  else item = knowledge == TEMPTER_NOT_SET ? UNKNOWN : scalar_item(address, type);
  if (!tempter_is_muted) put_value(variable, item);
}

void tempter_returned(const volatile void *address, TempterType *type) {
  begin_look();
  put_value(0, copy_item((const char *)address, type, 0));
}

/* --- Blocks. The number of each is twice its size, and 1 more while nothing has been set in it. --- */

void *tempter_block(const volatile void *address, size_t size, int is_set) {
  if (address) remember((const void *)address, BLOCK, 0, 2 * size + (size && !is_set));
  return (void *)address;
}

void *tempter_malloc(size_t size) { return tempter_block(malloc(size), size, 0); }
void *tempter_calloc(size_t count, size_t size) { return tempter_block(calloc(count, size), count * size, 1); }

void *tempter_realloc(void *old, size_t size) {
  tempter_block(old, 0, 0);
  return tempter_block(realloc(old, size), size, old != 0);
}

char *tempter_strdup(const char *text) {
  size_t size = __builtin_strlen(text) + 1;
  return (char *)__builtin_memcpy(tempter_calloc(size, 1), text, size);
}

void tempter_free(void *block) { free(tempter_block(block, 0, 0)); }

/* The harness of --call makes its arrays with this. */
#ifdef __cplusplus
extern "C"
#endif
void *tempter_allocate(unsigned long size) { return tempter_calloc(size, 1); }
