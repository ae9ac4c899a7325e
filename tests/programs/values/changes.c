/* Reads a seed, changes its state at random, and prints that state as each call begins. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int row, col; } Cell;
typedef struct { Cell at; int marks[3]; } Walker;
struct Link { int value; struct Link *next; };

unsigned long long seed, mask;
int line[5], grid[3][4], wide[300], total;
bool seen[4];
char word[12] = "ab";
Cell trail[3];
Walker walker;
int *grown, grown_size = 2, **rows;
struct Link *chain;

int pick(int count) {
  seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
  return (seed >> 33) % count;
}

void show_row(const int *row, int size) {
  for (int i = 0; i < size; i++) printf("%c%d", i ? ',' : '[', row[i]);
  printf("]");
}
void show(const char *name, const int *row, int size) {
  printf(",\"%s\":", name);
  show_row(row, size);
}
void show_cell(Cell cell) { printf("{\"row\":%d,\"col\":%d}", cell.row, cell.col); }

void show_globals(void) {
  printf(",\"mask\":%llu,\"word\":\"%s\",\"total\":%d", mask, word, total);
  show("line", line, 5);
  show("wide", wide, 300);
  show("grown", grown, grown_size);
  printf(",\"seen\":");
  for (int i = 0; i < 4; i++) printf("%c%s", i ? ',' : '[', seen[i] ? "true" : "false");
  printf("],\"grid\":");
  for (int r = 0; r < 3; r++) putchar(r ? ',' : '['), show_row(grid[r], 4);
  printf("],\"rows\":");
  for (int r = 0; r < 2; r++) putchar(r ? ',' : '['), show_row(rows[r], 3);
  printf("],\"trail\":");
  for (int i = 0; i < 3; i++) putchar(i ? ',' : '['), show_cell(trail[i]);
  printf("],\"walker\":{\"at\":");
  show_cell(walker.at);
  show("marks", walker.marks, 3);
  printf("},\"chain\":{\"value\":%d,\"next\":{\"value\":%d,\"next\":null}}", chain->value, chain->next->value);
}

void exchange(int *a, int *b) { int old = *a; *a = *b; *b = old; }
int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
void move_cell(Cell *cell, int by) { cell->row += by; (*cell).col--; }
void *wipe(int *row, int size) { return memset(row, 0, size * sizeof *row); }
void relink(int value) {
  free(chain->next);
  chain->next = malloc(sizeof *chain);
  chain->next->value = value;
  chain->next->next = NULL;
}

void search(int depth, int *local, int side, int square[side][side], Cell copy, int *count) {
  printf("{\"depth\":%d,\"*count\":%d,\"copy\":", depth, *count);
  show_cell(copy);
  show("local", local, 3);
  printf(",\"square\":");
  for (int r = 0; r < side; r++) putchar(r ? ',' : '['), show_row(square[r], side);
  printf("]");
  show_globals();
  puts("}");
  if (depth == 4) return;
  for (int turn = 0; turn < 4; turn++) {
    int value = pick(90), at = pick(3);
    int *cursor = &grid[at][1];
    int *flat = grid[0];
    switch (pick(32)) {
      case 0: line[at] = value; break;
      case 1: grid[at][pick(4)] += value; break;
      case 2: *cursor++ = value; ++*cursor; break;
      case 3: exchange(&line[at], grid[1] + at); break;
      case 4: qsort(line, 5, sizeof(int), ascending); break;
      case 5: memset(grid[at], 0, sizeof grid[at]); break;
      case 6: memset(flat, 0, sizeof grid); break;
      case 7: memcpy(local, line + 1, 3 * sizeof(int)); break;
      case 8: strncpy(word, value % 2 ? "left" : "up", sizeof word); break;
      case 9: if (strlen(word) < 9) strcat(word, "x"); break;
      case 10: word[0] = 'a' + at; break;
      case 11: seen[at] = !seen[at]; break;
      case 12: mask ^= 1ULL << (25 + value % 39); break;
      case 13: trail[at] = (Cell){value, depth}; break;
      case 14: move_cell(&trail[at], value); break;
      case 15: walker.at = trail[at]; break;
      case 16: walker.marks[at]--; break;
      case 17: move_cell(&copy, value); break;
      case 18: rows[at % 2][at] = value; break;
      case 19: { int *first = rows[0]; rows[0] = rows[1]; rows[1] = first; break; }
      case 20:
        grown_size = 2 + value % 5;
        grown = realloc(grown, grown_size * sizeof(int));
        for (int i = 0; i < grown_size; i++) grown[i] = value + i;
        break;
      case 21: grown[at % 2] = -value; break;
      case 22: square[at % 2][value % 2] = value; break;
      case 23: local[at] = value << 24; break;
      case 24: *count += value - 45; break;
      case 25: wide[value * 3 + 20] = value; break;
      case 26: relink(value); break;
      case 27: chain->next->value++; break;
      case 28: wipe(line + 1, 2); break;
      case 29: sscanf("7 8", "%d %d", &walker.at.row, &line[at]); break;
      case 30: exchange(&total, &walker.marks[at]); break;
      case 31: memmove(rows[1], line, 2 * sizeof(int)), search(4, local, side, square, copy, count); break;
    }
    search(depth + 1, local, side, square, copy, count);
  }
}

int main(void) {
  int side = 2, count = 0, local[3] = {0};
  int square[side][side];
  if (scanf("%llu", &seed) != 1) return 1;
  memset(square, 0, sizeof square);
  grown = calloc(grown_size, sizeof(int));
  rows = malloc(2 * sizeof(int *));
  for (int r = 0; r < 2; r++) {
    rows[r] = malloc(3 * sizeof(int));
    for (int c = 0; c < 3; c++) rows[r][c] = c;
  }
  chain = calloc(1, sizeof *chain);
  relink(1);
  search(0, local, side, square, trail[0], &count);
  return 0;
}
