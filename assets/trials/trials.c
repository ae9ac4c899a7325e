/* Runs a learner's C or C++ once for each trial, in a copy of this process.

   src/program/trials.rs describes the plan that it reads and the results that it writes. */
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#define TRIAL_SWITCHES 32768
#define TRIAL_MEMORY (200 << 20)
#define TRIAL_OUT_OF_STEPS 97

#ifdef __cplusplus
extern "C" {
#endif
char tempter_on[TRIAL_SWITCHES];
/* It lies in memory that a trial shares with this process. */
long *tempter_steps_left;

void tempter_stop(void) {
  LIBC(fflush)(0);
  LIBC(_exit)(TRIAL_OUT_OF_STEPS);
}
#ifdef __cplusplus
}
#endif

/* Asking the loader for a function takes longer than many a trial does. */
#define CACHED(name) \
  ({ static __typeof__(&name) known; known ? known : (known = LIBC(name)); })

static void trial_limit(int resource, long most) {
  struct rlimit limit;
  limit.rlim_cur = limit.rlim_max = most;
  LIBC(setrlimit)((__typeof__(RLIMIT_AS))resource, &limit);
}

static void trial_redirect(int stream, const char *name, int flags) {
  int file = LIBC(open)(name, flags, 0600);
  LIBC(dup2)(file, stream);
  LIBC(close)(file);
}

/* What a trial does before the learner's program begins. */
static void trial_begin(const char *result_name, long steps, long bytes) {
  /* The clock ends a loop that takes no steps, as one in a macro does. */
  struct itimerval patience = {{0, 0}, {0, 0}};
  long microseconds = 50000 + steps;
  int is_printed = !strcmp(result_name, "tempter-output");
  patience.it_value.tv_sec = microseconds / 1000000;
  patience.it_value.tv_usec = microseconds % 1000000;
  LIBC(setitimer)(ITIMER_PROF, &patience, 0);
  trial_redirect(0, "tempter-input", O_RDONLY);
  trial_redirect(1, is_printed ? result_name : "/dev/null", O_WRONLY | O_CREAT);
  trial_redirect(2, "/dev/null", O_WRONLY);
  trial_limit(RLIMIT_FSIZE, bytes);
  trial_limit(RLIMIT_AS, TRIAL_MEMORY);
}

/* It comes before the learner's own constructors, and returns only in a trial. */
__attribute__((constructor(101))) static void run_trials(void) {
  char result_name[32], *record;
  long steps, bytes;
  int count, number;
  FILE *plan = LIBC(fdopen)(LIBC(dup)(0), "r");
  if (fscanf(plan, "%31s %ld %ld", result_name, &steps, &bytes) != 3) LIBC(_exit)(1);
  record = (char *)malloc(bytes);
  tempter_steps_left = (long *)LIBC(mmap)(0, sizeof(long), PROT_READ | PROT_WRITE,
                                          MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  while (fscanf(plan, "%d", &count) == 1) {
    char head[64];
    int status = -1, file;
    long length = 0;
    pid_t trial;
    memset(tempter_on, 0, sizeof tempter_on);
    while (count-- > 0 && fscanf(plan, "%d", &number) == 1) tempter_on[number % TRIAL_SWITCHES] = 1;
    *tempter_steps_left = steps;
    CACHED(unlink)(result_name);
    trial = CACHED(fork)();
    if (trial == 0) {
      /* Or the trial, as it ends, would move this process's place in the plan. */
      LIBC(close)(fileno(plan));
      trial_begin(result_name, steps, bytes);
      return;
    }
    if (trial > 0) CACHED(waitpid)(trial, &status, 0);
    file = CACHED(open)(result_name, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
    if (file >= 0) {
      length = CACHED(read)(file, record, bytes);
      length = length < 0 ? 0 : length;
      CACHED(close)(file);
    }
    snprintf(head, sizeof head, "%d %ld %ld\n", status == 0, *tempter_steps_left, length);
    if (CACHED(write)(1, head, strlen(head)) < 0 || CACHED(write)(1, record, length) < 0) break;
  }
  LIBC(_exit)(0);
}
