/* Describing the types of C and C++, and reading numbers of those types. */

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
