/* Goes before the code that is linked with a learner's C or C++.

   A learner may have a global called `open`, `mmap` or `raise`, and the linker would then send our
   calls to that variable. So LIBC(open) asks the loader for the library's own function. */
#ifndef _WIN32
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>

static void *library_function(const char *name, void *linked) {
  void *found = dlsym(RTLD_NEXT, name);
  return found ? found : linked; /* A program that is linked statically has no loader. */
}
#define LIBC(name) ((__typeof__(&name))library_function(#name, (void *)&name))
#endif
