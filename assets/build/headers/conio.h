/* The console of DOS and Windows, which programs use to wait for a key at the end. It also stands in
   for the headers that Visual Studio puts in a new project, which bring <stdio.h> with them. */
#include <stdio.h>
#define getch() 0
#define _getch() 0
