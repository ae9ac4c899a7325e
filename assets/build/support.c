/* Linked with a learner's C or C++, and compiled as the same language. */
#ifndef _WIN32
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

/* Microsoft's scanf takes a size after each buffer, so the conversions are made one at a time. */
#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak)) int scanf_s(const char *format, ...) {
  va_list arguments;
  int stored = 0;
  va_start(arguments, format);
  while (*format) {
    const char *percent = format + strcspn(format, "%");
    const char *kind = *percent ? percent + 1 + strspn(percent + 1, "*0123456789hlLjzt") : percent;
    const char *end = *kind == '[' && kind[1] ? kind + 2 + strcspn(kind + 2, "]") : kind;
    int stores = *kind && *kind != '%' && percent[1] != '*', used = -1, result;
    char piece[256];
    end += *end != 0;
    snprintf(piece, sizeof piece, "%.*s%%n", (int)(end - format), format);
    result = stores ? scanf(piece, va_arg(arguments, void *), &used) : scanf(piece, &used);
    if (used < 0) {
      if (result == EOF && !stored) stored = EOF;
      break;
    }
    if (stores && strchr("cs[", *kind)) (void)va_arg(arguments, unsigned);
    stored += stores;
    format = end;
  }
  va_end(arguments);
  return stored;
}

#ifdef __linux__
/* The library's own `tmpfile` and `tmpnam` use /tmp, where a confined program may not write. */
FILE *tempter_tmpfile(void) __asm__("tmpfile") __attribute__((weak));
FILE *tempter_tmpfile(void) {
  char name[] = "temporary-XXXXXX";
  int file = LIBC(mkstemp)(name);
  if (file < 0) return 0;
  LIBC(remove)(name);
  return LIBC(fdopen)(file, "w+");
}

char *tempter_tmpnam(char *) __asm__("tmpnam") __attribute__((weak));
char *tempter_tmpnam(char *name) {
  static char own[L_tmpnam];
  static unsigned count;
  snprintf(name ? name : own, L_tmpnam, "named-%u", count++);
  return name ? name : own;
}
#endif

static unsigned long stack_top, stack_size;

/* A full stack and a stray index end with the same signal. Only the address tells them apart. */
static void on_fault(int number, siginfo_t *fault, void *context) {
  unsigned long slack = 1 << 18, depth = stack_top - (unsigned long)fault->si_addr;
  if (depth + slack > stack_size && depth < stack_size + slack) fputs("stack overflow\n", stderr);
  LIBC(raise)(number);
}

__attribute__((constructor)) static void watch_the_stack(void) {
  static char room[1 << 16];
  static struct sigaction action;
  static stack_t spare;
  struct rlimit limit;
  if (LIBC(getrlimit)(RLIMIT_STACK, &limit) || limit.rlim_cur == RLIM_INFINITY) return;
  stack_top = (unsigned long)&limit;
  stack_size = limit.rlim_cur;
  spare.ss_sp = room;
  spare.ss_size = sizeof room;
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  LIBC(sigaltstack)(&spare, 0);
  LIBC(sigaction)(SIGSEGV, &action, 0);
}
#endif
