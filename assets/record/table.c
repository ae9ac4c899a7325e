/* A hash table, from an address and a tag to a node and a number. */

typedef struct Node Node;

static void *with_room(void *memory, size_t *room, size_t needed, size_t size) {
  if (needed <= *room) return memory;
  *room = needed > 2 * *room ? needed : 2 * *room;
  memory = realloc(memory, *room * size);
  if (!memory) _exit(0);
  return memory;
}

/* The tag of a node is its type, or for an array that of its items, with ARRAY_OF added. */
enum { CELL = 1, BLOCK = 2, ARRAY_OF = 3 };
/* A struct can be found by its size too, which is all that C tells of one that is assigned. */
#define STRUCT_OF_SIZE(size) (4 * (size))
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
