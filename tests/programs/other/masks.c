#include <stdio.h>
int n = 5, total;
void place(int cols, int left, int right) {
    int all = (1 << n) - 1;
    if (cols == all) { total++; return; }
    int free = all & ~(cols | left | right);
    while (free) {
        int bit = free & -free;
        free ^= bit;
        place(cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
}
int main() { place(0, 0, 0); printf("%d\n", total); }
