/* The `main` of a C or C++ program that is called by a harness, with the reading of arguments and
   the writing of results. It is compiled apart from the learner's code, and as the same language.
   src/program/harness/exchange.rs describes both files. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *harness_calls;
static FILE *harness_returned;
static int harness_needs_comma;

/* A pointer does not say how long its array is, so the arrays of this call are listed here. */
struct harness_array {
  const void *start;
  long length;
};
static struct harness_array *harness_arrays;
static long harness_array_count;

static void harness_fail(const char *cause) {
  fprintf(stderr, "%s\n", cause);
  exit(1);
}

long long tempter_take_whole(void) {
  unsigned long long bits = 0; /* A negative number wraps round, and back again. */
  if (fscanf(harness_calls, "%llu", &bits) != 1) harness_fail("the arguments cannot be read");
  return (long long)bits;
}

double tempter_take_real(void) {
  long long bits = tempter_take_whole();
  double real;
  memcpy(&real, &bits, sizeof real);
  return real;
}

long tempter_take_length(long room) {
  long length = (long)tempter_take_whole();
  if (length > room) harness_fail("an argument has more items than its array has room for");
  return length;
}

void *tempter_new_array(long length, unsigned long bytes) {
  void *start = tempter_allocate(bytes);
  size_t list_size = (harness_array_count + 1) * sizeof *harness_arrays;
  harness_arrays = (struct harness_array *)realloc(harness_arrays, list_size);
  if (!harness_arrays || (bytes && !start)) harness_fail("there is no memory for the arguments");
  if (bytes) memset(start, 0, bytes);
  harness_arrays[harness_array_count].start = start;
  harness_arrays[harness_array_count].length = length;
  harness_array_count++;
  return start;
}

long tempter_length_of(const void *start) {
  long index;
  for (index = harness_array_count - 1; index >= 0; index--) {
    if (harness_arrays[index].start == start) return harness_arrays[index].length;
  }
  return -1;
}

static void harness_begin_value(void) {
  if (harness_needs_comma) fputc(',', harness_returned);
  harness_needs_comma = 1;
}

static void harness_give_word(const char *word) {
  harness_begin_value();
  fputs(word, harness_returned);
}

void tempter_give_open(void) {
  harness_give_word("[");
  harness_needs_comma = 0;
}

void tempter_give_close(void) {
  fputc(']', harness_returned);
  harness_needs_comma = 1;
}

void tempter_give_null(void) { harness_give_word("null"); }

void tempter_give_truth(int truth) { harness_give_word(truth ? "true" : "false"); }

void tempter_give_signed(long long number) {
  harness_begin_value();
  fprintf(harness_returned, "%lld", number);
}

void tempter_give_unsigned(unsigned long long number) {
  harness_begin_value();
  fprintf(harness_returned, "%llu", number);
}

void tempter_give_real(double number) {
  if (number != number) {
    tempter_give_string("NaN");
  } else if (number == HUGE_VAL || number == -HUGE_VAL) {
    tempter_give_string(number > 0 ? "Infinity" : "-Infinity");
  } else {
    harness_begin_value();
    fprintf(harness_returned, "%.16e", number);
  }
}

void tempter_give_bytes(const char *bytes, long length) {
  long index;
  harness_give_word("\"");
  for (index = 0; index < length; index++) {
    unsigned char byte = (unsigned char)bytes[index];
    if (byte < ' ' || byte == '"' || byte == '\\') {
      fprintf(harness_returned, "\\u%04x", byte);
    } else {
      fputc(byte, harness_returned);
    }
  }
  fputc('"', harness_returned);
}

void tempter_give_char(char letter) { tempter_give_bytes(&letter, 1); }

void tempter_give_string(const char *text) {
  if (text) {
    tempter_give_bytes(text, (long)strlen(text));
  } else {
    tempter_give_null();
  }
}

void tempter_give_row(const char *row, long room) {
  const char *end = (const char *)memchr(row, 0, room);
  tempter_give_bytes(row, end ? end - row : room);
}

void tempter_give_type(const char *function) {
  const char *name = strstr(function, "T = ");
  if (name) {
    name += strlen("T = ");
    tempter_give_bytes(name, (long)strlen(name) - 1);
  } else {
    tempter_give_string(function);
  }
}

int main(void) {
  long long calls_left;
  harness_calls = fopen("tempter-calls", "rb");
  if (!harness_calls) return 0;
  harness_returned = fopen("tempter-returned", "wb");
  if (!harness_returned) harness_fail("the results cannot be written");
  for (calls_left = tempter_take_whole(); calls_left > 0; calls_left--) {
    harness_array_count = 0;
    harness_needs_comma = 0;
    tempter_call();
    fputc('\n', harness_returned);
    if (fflush(harness_returned)) harness_fail("the results cannot be written");
    fflush(stdout);
  }
  return 0;
}
