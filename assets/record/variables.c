/* The hooks of C and C++ for writes, calls, variables and blocks of memory. */

/* The writes that have begun and not ended, the newest first. */
static TempterWrite *writes;
int tempter_is_muted;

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
  if (write->extent == TEMPTER_SOME_BIT) {
    /* In `bits[i] = true`, the container has a write of its own. */
    if (!write->outer || write->outer->type->kind != TEMPTER_BITS) tempter_doubt();
    return;
  }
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

void tempter_wrote_struct(const volatile void *address, size_t size) {
  Node *node = known_node(address, STRUCT_OF_SIZE(size));
  if (node) tempter_wrote(address, node->type);
}

void tempter_doubt(void) { doubts++; }

/* --- Calls and variables --- */

TempterCall tempter_enter(int site, int is_helper) {
  TempterCall call = {site, tempter_is_muted, 0};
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
  if (call->ends_in_doubt) tempter_doubt();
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
  if (knowledge == TEMPTER_HANDED_OVER) tempter_doubt();
  if (has_parts(item) && item->kind != TEMPTER_ARRAY) return node_item(node_at(target, item), item, 0, knowledge, 0);
  if (item->kind != TEMPTER_LETTER) return UNKNOWN;
  while (length <= MAX_ITEMS && target[length]) length++;
  return length > MAX_ITEMS ? UNKNOWN : text_item(TEMPTER_TEXT, target, length);
}

static void note_handing_over(const char *address, TempterType *type) {
  TempterWrite write = {address, type, TEMPTER_ALL, 0, 0, 0};
  /* An iterator or a view does not say what it belongs to. */
  if (type->kind == TEMPTER_UNKNOWN || type->is_view) tempter_doubt();
  /* A number may be a field, or a reference to a cell. */
  else if (!has_parts(type)) note_write(&write, 0);
}

void tempter_variable(int variable, const volatile void *place, TempterType *type, int knowledge) {
  const char *address = (const char *)place;
  Item item;
  if (knowledge == TEMPTER_HANDED_OVER) note_handing_over(address, type);
  begin_look();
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
