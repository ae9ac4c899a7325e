/* Put before a learner's C or C++, so that code written for Visual Studio or an old compiler builds.
   It includes no header, as that could clash with one of the learner's names. */
#ifdef __cplusplus
extern "C" {
#endif
char *gets(char *);
#ifndef _WIN32
int scanf_s(const char *, ...);
#define gets_s(line, ...) gets(line)
#define __int64 long long
#endif
#ifdef __cplusplus
}
#endif
