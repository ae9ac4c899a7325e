/* The little of Windows that a solution for a judge uses, and the headers that come with it. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <algorithm>
using std::max;
using std::min;
#else
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
typedef int BOOL;
typedef unsigned long DWORD;
#define TRUE 1
#define FALSE 0
#define Sleep(milliseconds) ((void)0)
#define ZeroMemory(place, bytes) memset(place, 0, bytes)
