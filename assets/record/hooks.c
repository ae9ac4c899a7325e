/* What the hooks of hooks.h do. They write to a mapped file, which outlives a crash or a kill.
   Only a window of it is mapped at a time, so a long recording takes little memory. */
#include <stdio.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

enum { ENTER = 0x4000, LEAVE = 0x6000, BRIEF = 0x8000, VALUE = 0xc000 };
enum { MORE = 0x8000, NUMBER = 0x4000, BIAS = 0x2000, FALSE_PIECE = 0x100 };
enum { WINDOW_BYTES = 1 << 20, MAX_PIECES = 80 };

static unsigned short *window, *next_word, *window_end, pieces[MAX_PIECES];
static long window_start = -WINDOW_BYTES;
static int piece_count;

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

#define PUT(word) (next_word == window_end ? move_window() : (void)0, *next_word++ = (word))

static void add_piece(int piece) {
  if (piece_count < MAX_PIECES) pieces[piece_count++] = piece;
}

#ifdef __cplusplus
extern "C" {
#endif

void tempter_line(int site) { PUT(site); }
void tempter_leave(int *site) { PUT(LEAVE | *site); }
int tempter_enter(int site) {
  PUT(ENTER | site);
  return site;
}

void tempter_truth(int variable, int value) {
  if (variable < 256) {
    PUT(BRIEF | variable << 6 | (62 + !!value));
  } else {
    PUT(VALUE | variable);
    PUT(FALSE_PIECE + !!value);
  }
}

void tempter_letter(char letter) { add_piece((unsigned char)letter); }
void tempter_text(const char *text) {
  while (*text && piece_count < MAX_PIECES) tempter_letter(*text++);
}

void tempter_number(long long number) {
  char digits[24];
  if (-BIAS <= number && number < BIAS) {
    add_piece(NUMBER | (int)(number + BIAS));
  } else {
    snprintf(digits, sizeof digits, "%lld", number);
    tempter_text(digits);
  }
}

void tempter_real(double number) {
  char digits[32];
  snprintf(digits, sizeof digits, "%g", number);
  tempter_text(digits);
}

void tempter_write(int variable) {
  int index;
  if (piece_count == MAX_PIECES) piece_count = 0, tempter_text("...");
  PUT(VALUE | variable);
  for (index = 0; index < piece_count; index++) PUT(pieces[index] | (index + 1 < piece_count ? MORE : 0));
  piece_count = 0;
}

void tempter_whole(int variable, long long number) {
  if (variable < 256 && -8 <= number && number < 54) {
    PUT(BRIEF | variable << 6 | (int)(number + 8));
  } else if (-BIAS <= number && number < BIAS) {
    PUT(VALUE | variable);
    PUT(NUMBER | (int)(number + BIAS));
  } else {
    tempter_number(number);
    tempter_write(variable);
  }
}

#ifdef __cplusplus
}
#endif
