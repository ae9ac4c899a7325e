/* Writing the records of src/record/words.rs, for C and C++. They go to a mapped file, which outlives
   a crash or a kill. Only a window of it is mapped at a time, so a long recording takes little memory. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#define LIBC(name) name
#else
#include <sys/mman.h>
#define O_BINARY 0
#endif

enum { CHANGE = 0x2000, ENTER = 0x4000, LEAVE = 0x6000, BRIEF = 0x8000, VALUE = 0xc000, NEW = 0xe000 };
enum { SET, INSERT, REMOVE, CUT, OVERFLOW_ITEM };
enum { WINDOW_BYTES = 1 << 20, MAX_ITEMS = 256, BYTES_WITH_HELPERS = 8 << 20 };

typedef unsigned Item;
#define NUMBER(number) (1u << 29 | ((Item)(number) & ((1u << 29) - 1)))
#define BYTE_ITEM(byte) (3u << 29 | (unsigned char)(byte))
#define OBJECT(id) (4u << 29 | (id))
#define UNKNOWN (5u << 29)
#define NOTHING (UNKNOWN | 1)
#define TRUTH(is_true) (UNKNOWN | (2 + !!(is_true)))
#define PRINTED OBJECT(0)

static unsigned short *window, *next_word, *window_end;
static long window_start = -WINDOW_BYTES;
static unsigned object_count = 2;

/* The program ends when the file is full. */
static void move_window(void) {
  window_start += WINDOW_BYTES;
#ifdef _WIN32
  static HANDLE mapping;
  if (window) {
    UnmapViewOfFile(window);
  } else {
    HANDLE file = CreateFileA("recording", GENERIC_READ | GENERIC_WRITE, 7, 0, OPEN_EXISTING, 0, 0);
    mapping = CreateFileMappingA(file, 0, PAGE_READWRITE, 0, 0, 0);
  }
  window = (unsigned short *)MapViewOfFile(mapping, FILE_MAP_WRITE, 0, window_start, WINDOW_BYTES);
  if (!window) ExitProcess(0);
#else
  static int file;
  if (window) LIBC(munmap)(window, WINDOW_BYTES);
  else file = LIBC(open)("recording", O_RDWR);
  if (LIBC(lseek)(file, 0, SEEK_END) <= window_start) _exit(0);
  window = (unsigned short *)LIBC(mmap)(0, WINDOW_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, file, window_start);
  if (window == MAP_FAILED) _exit(0);
#endif
  next_word = window;
  window_end = window + WINDOW_BYTES / 2;
}

static inline void put(int word) {
  if (next_word == window_end) move_window();
  *next_word++ = word;
}

void tempter_put(int word) { put(word); }

static void put_item(Item item) {
  put(item & 0xffff);
  put(item >> 16);
}

static void put_value(int variable, Item item) {
  Item above_least = (item - NUMBER(-8)) & ((1u << 29) - 1);
  if (variable < 256 && item >> 29 == 1 && above_least < 62) {
    put(BRIEF | variable << 6 | above_least);
  } else if (variable < 256 && (item | 1) == TRUTH(1)) {
    put(BRIEF | variable << 6 | (62 + (item & 1)));
  } else {
    put(VALUE | variable);
    put_item(item);
  }
}

static void put_change(int edit, Item object, size_t at, Item item) {
  put(CHANGE | edit << 10 | at);
  put_item(object);
  put_item(item);
}

/* The object's `count` items must follow. */
static void put_new(Item object, int kind, size_t count, size_t more) {
  put(NEW | kind << 10 | count);
  put_item(object);
  put_item(NUMBER(more));
}

static Item text_item(int kind, const char *text, size_t length) {
  Item object = OBJECT(object_count++);
  size_t kept = length < MAX_ITEMS ? length : (size_t)MAX_ITEMS, index;
  put_new(object, kind, kept, length - kept);
  for (index = 0; index < kept; index++) put_item(BYTE_ITEM(text[index]));
  return object;
}

/* A pipe cannot be asked what has gone into it. So the program prints to a file, and after each
   printing statement what is new there is recorded, and passed on to the real output. */
static int printed_file, real_output;

static void pass_on_output(void) {
  static __typeof__(&read) read_file;
  static __typeof__(&write) write_file;
  char text[MAX_ITEMS];
  long length;
  if (!read_file) read_file = LIBC(read), write_file = LIBC(write);
  fflush(stdout);
  do {
    length = read_file(printed_file, text, sizeof text);
    if (length <= 0 || write_file(real_output, text, length) != length) return;
    put_change(OVERFLOW_ITEM, PRINTED, 0, text_item(TEMPTER_TEXT, text, length));
  } while (length == sizeof text);
}

long tempter_printed(long result) {
  pass_on_output();
  return result;
}

/* What is flushed after this, as the program ends, goes straight to the real output. */
static void restore_output(void) {
  pass_on_output();
  LIBC(dup2)(real_output, 1);
}

__attribute__((constructor)) static void catch_output(void) {
  int file = LIBC(open)("printed", O_WRONLY | O_CREAT | O_TRUNC | O_BINARY, 0600);
  printed_file = LIBC(open)("printed", O_RDONLY | O_BINARY);
  real_output = LIBC(dup)(1);
  LIBC(dup2)(file, 1);
  atexit(restore_output);
}
