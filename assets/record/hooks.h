/* The hooks that are put into a copy of a learner's C or C++. It includes no header, as that could
   clash with one of the learner's names. The .c files here do the work. */
#ifdef __cplusplus
extern "C" {
#endif

/* The first seven are the kinds of object, in the order of src/record/heap.rs. */
enum {
  TEMPTER_LIST, TEMPTER_TUPLE, TEMPTER_TEXT, TEMPTER_SET, TEMPTER_MAP, TEMPTER_RECORD, TEMPTER_DIGITS,
  TEMPTER_ARRAY, TEMPTER_BITS, TEMPTER_POINTER, TEMPTER_TRUTH, TEMPTER_LETTER, TEMPTER_SIGNED,
  TEMPTER_UNSIGNED, TEMPTER_REAL, TEMPTER_NAME, TEMPTER_UNKNOWN
};

/* How to read a value from its address. */
typedef struct TempterType {
  int kind;
  __SIZE_TYPE__ size;
  /* What an array holds, or a pointer points at. */
  struct TempterType *item;
  __SIZE_TYPE__ (*length)(const void *object);
  /* Passes the items from `first` up to `end` to tempter_items, or the fields to tempter_field. */
  void (*visit)(const void *object, __SIZE_TYPE__ first, __SIZE_TYPE__ end);
  /* The arrays of it and the pointers to it, as a linked list. */
  struct TempterType *derived, *next;
  /* Whether its items belong to something else, as those of a string_view do. */
  int is_view;
} TempterType;

TempterType *tempter_scalar(int kind, __SIZE_TYPE__ size);
TempterType *tempter_array(__SIZE_TYPE__ size, TempterType *item);
TempterType *tempter_pointer(TempterType *item);
void tempter_items(const volatile void *first, __SIZE_TYPE__ count, TempterType *type);
void tempter_bit(int is_set);
void tempter_field(const char *name, const volatile void *address, TempterType *type);

/* A running function. Late in a long run a helper is muted: it records only what it writes. */
typedef struct { int site, was_muted, ends_in_doubt; } TempterCall;
extern int tempter_is_muted;
TempterCall tempter_enter(int site, int is_helper);
void tempter_leave(TempterCall *call);
void tempter_put(int word);

/* What is known of a variable that is about to be recorded. */
enum { TEMPTER_AS_BEFORE, TEMPTER_MAY_DIFFER, TEMPTER_NOT_SET, TEMPTER_HANDED_OVER };
void tempter_variable(int variable, const volatile void *address, TempterType *type, int knowledge);
void tempter_whole(int variable, int number);
void tempter_returned(const volatile void *address, TempterType *type);

/* What a write can have changed: anything in the place, only its end, the item at `index`, or a
   bit of a container that the place does not name. */
enum { TEMPTER_ALL, TEMPTER_END, TEMPTER_INDEX, TEMPTER_SOME_BIT };
typedef struct TempterWrite {
  const volatile void *address;
  TempterType *type;
  int extent, depth;
  long index;
  struct TempterWrite *outer;
} TempterWrite;
void tempter_begin_write(TempterWrite *write);
void tempter_end_write(TempterWrite *write);
void tempter_index(long index);
void tempter_wrote(const volatile void *address, TempterType *type);
void tempter_wrote_struct(const volatile void *address, __SIZE_TYPE__ size);
/* Anything may have been changed, by code that has no hooks. */
void tempter_doubt(void);

/* A pointer is followed only into memory whose size is known. */
void *tempter_block(const volatile void *address, __SIZE_TYPE__ size, int is_set);
void *tempter_malloc(__SIZE_TYPE__ size);
void *tempter_calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size);
void *tempter_realloc(void *old, __SIZE_TYPE__ size);
char *tempter_strdup(const char *text);
void tempter_free(void *block);

long tempter_printed(long result);

#ifdef __cplusplus
}
#endif

#define TEMPTER_ENTER(site, is_helper) \
  TempterCall tempter_call __attribute__((cleanup(tempter_leave))) = tempter_enter(site, is_helper)
#define tempter_doubt_on_return() (tempter_call.ends_in_doubt = 1)
#define TEMPTER_OURS(function) tempter_##function
#define tempter_line(site) (tempter_is_muted ? (void)0 : tempter_put(site))
/* A class can give `&` another meaning, as a bit of libc++'s vector<bool> does. */
#ifdef __cplusplus
#define TEMPTER_ADDRESS(value) __builtin_addressof(value)
#else
#define TEMPTER_ADDRESS(value) &(value)
#endif
#define tempter_value(variable, value, type, knowledge) \
  (tempter_is_muted && !knowledge ? (void)0 : tempter_variable(variable, TEMPTER_ADDRESS(value), type, knowledge))
#define tempter_number(variable, value) (tempter_is_muted ? (void)0 : tempter_whole(variable, value))

#ifndef __cplusplus
#define TEMPTER_TYPE(value)                                                                          \
  tempter_scalar(_Generic((value), _Bool: TEMPTER_TRUTH, char: TEMPTER_LETTER, float: TEMPTER_REAL,  \
                          double: TEMPTER_REAL, signed char: TEMPTER_SIGNED, short: TEMPTER_SIGNED,  \
                          int: TEMPTER_SIGNED, long: TEMPTER_SIGNED, long long: TEMPTER_SIGNED,      \
                          unsigned char: TEMPTER_UNSIGNED, unsigned short: TEMPTER_UNSIGNED,         \
                          unsigned: TEMPTER_UNSIGNED, unsigned long: TEMPTER_UNSIGNED,               \
                          unsigned long long: TEMPTER_UNSIGNED, default: TEMPTER_UNKNOWN),           \
                 sizeof(value))
/* `a[i] += 2` is TEMPTER_WRITE(, a[i], += 2). The place is worked out once. A struct, whose class of
   type is 12, has no type that can be told from an expression. */
#define TEMPTER_WRITE(before, place, ...)                                \
  ({                                                                     \
    __auto_type tempter_place = &(place);                                \
    __auto_type tempter_outcome = (before(*tempter_place) __VA_ARGS__);  \
    if (__builtin_classify_type(tempter_outcome) == 12)                  \
      tempter_wrote_struct(tempter_place, sizeof tempter_outcome);       \
    else                                                                 \
      tempter_wrote(tempter_place, TEMPTER_TYPE(*tempter_place));        \
    tempter_outcome;                                                     \
  })
#define tempter_result(type, given)                                                       \
  ({                                                                                      \
    type tempter_given = given;                                                           \
    if (!tempter_is_muted) tempter_returned(&tempter_given, TEMPTER_TYPE(tempter_given)); \
    tempter_given;                                                                        \
  })
#endif
