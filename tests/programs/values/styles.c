/* Styles that have gone wrong under the hooks. Each call prints its state as it begins. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define STEP(counter) (counter)++

struct Flags { unsigned is_open : 1; } flags;
struct Link { int value; };
char word[8] = "-";

int is_open(void) { return flags.is_open; }

int search(int depth, const char *path, int board[2][2], char *tail, struct Link *link) {
  char longer[8];
  int copy[2][2];
  printf("{\"path\":\"%s\",\"word\":\"%s\",", path, word);
  printf("\"link\":{\"value\":%d},", link->value);
  printf("\"board\":[[%d,%d],[%d,%d]]}\n", board[0][0], board[0][1], board[1][0], board[1][1]);
  if (depth == 2) return is_open();
  /* Both are given what their memory held in the call before. */
  sprintf(longer, "%s%d", path, depth);
  memcpy(copy, board, sizeof copy);
  for (register int turn = 0; turn < 2; STEP(turn)) {
    copy[depth][turn] = 7;
    if (search(depth + 1, longer, copy, strcpy(tail, turn ? "b" : "a"), link)) return 1;
  }
  return 0;
}

int main(void) {
  int board[2][2] = {{1, 2}, {3, 4}};
  struct Link *link = malloc(sizeof *link);
  link->value = 5;
  return search(0, "", board, word, link);
}
