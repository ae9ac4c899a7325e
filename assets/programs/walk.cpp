// HDU 1010 by backtracking: g++ walk.cpp && ./a.out < input.txt
//
// tempter's Code panel shows the paragraphs whose lines end in a "//:" name.
// The lines that are commented out are its other rules, and its mistakes.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell {
  int r, c;
  bool operator==(Cell o) const { return r == o.r && c == o.c; }
  bool operator!=(Cell o) const { return !(*this == o); }
};
using Cells = vector<Cell>;
const Cell LEFT = {0, -1}, RIGHT = {0, 1}, UP = {-1, 0}, DOWN = {1, 0};

int rows, cols, T;
vector<string> grid;
vector<vector<bool>> seen;
Cell door;

bool isFree(int r, int c) {
  bool inside = 0 <= r && r < rows && 0 <= c && c < cols;
  return inside && grid[r][c] != 'X' && !seen[r][c];
}

bool isDoor(int r, int c) { return r == door.r && c == door.c; }
int distance(int r, int c) { return abs(r - door.r) + abs(c - door.c); }
int length(const Cells& cells) { return cells.size(); }

bool has(const Cells& cells, Cell cell) {
  return find(cells.begin(), cells.end(), cell) != cells.end();
}

int openCells() {
  int open = rows * cols;
  for (const string& row : grid) open -= count(row.begin(), row.end(), 'X');
  return open;
}

int sameColour(const Cells& cells, int r, int c) {
  int same = 0;
  for (Cell cell : cells) same += (cell.r + cell.c) % 2 == (r + c) % 2;
  return same;
}

Cells exits(Cell at);
Cells flood(Cell head);

Cell MOVES[] = {LEFT, RIGHT, UP, DOWN};    //: moves
bool walk(int r, int c, int todo) {        //: call
  // if (isDoor(r, c))                     //: if-early
  //   return true;                        //: arrive-early
  if (todo == 0)                           //: if-spent
    return isDoor(r, c);                   //: arrive
  // if (isDoor(r, c))                     //: if-door
  //   return false;                       //: cut-door
  // if (distance(r, c) > todo)            //: if-far
  //   return false;                       //: cut-far
  // Cells wet = flood({r, c});            //: pour
  // if (!has(wet, door))                  //: if-missed
  //   return false;                       //: cut-missed
  // if (length(wet) < todo)               //: if-small
  //   return false;                       //: cut-small
  // int same = sameColour(wet, r, c);     //: count-colours
  // if (length(wet) - same < (todo+1)/2)  //: if-few-other
  //   return false;                       //: cut-few-other
  // if (same < todo / 2)                  //: if-few-same
  //   return false;                       //: cut-few-same
  // if (todo < T)                         //: if-past-start
  //   seen[r][c] = true;                  //: choose-past-start
  seen[r][c] = true;                       //: choose
  for (Cell d : MOVES) {                   //: loop
    int nr = r + d.r, nc = c + d.c;        //: neighbour
    if (isFree(nr, nc))                    //: if-free
      if (walk(nr, nc, todo-1))            //: explore
        return true;                       //: succeed
  }
  seen[r][c] = false;                      //: undo
  return false;                            //: fail
}

bool solve(int r, int c) {                 //: solve
  if ((T - distance(r, c)) % 2 != 0)       //: if-parity
    return false;                          //: cut-parity
  // if (T >= openCells())                 //: if-cells
  //   return false;                       //: cut-cells
  return walk(r, c, T);                    //: begin
}

Cells flood(Cell head) {                   //: flood
  Cells wet = {head};                      //: flood-begin
  for (int i = 0; i < length(wet); i++)    //: flood-loop
    if (i == 0 || wet[i] != door)          //: if-passable
      for (Cell to : exits(wet[i]))        //: exit-loop
        if (!has(wet, to))                 //: if-dry
          wet.push_back(to);               //: wet
  return {wet.begin() + 1, wet.end()};     //: flood-end
}                                          //: flood

Cells exits(Cell at) {
  Cells found;
  for (Cell d : MOVES)
    if (isFree(at.r + d.r, at.c + d.c)) found.push_back({at.r + d.r, at.c + d.c});
  return found;
}

int main() {
  while (cin >> rows >> cols >> T && rows > 0) {
    grid.assign(rows, "");
    seen.assign(rows, vector<bool>(cols));
    Cell start = {};
    for (int r = 0; r < rows; r++) {
      cin >> grid[r];
      for (int c = 0; c < cols; c++) {
        if (grid[r][c] == 'S') start = {r, c};
        if (grid[r][c] == 'D') door = {r, c};
      }
    }
    cout << (solve(start.r, start.c) ? "YES" : "NO") << "\n";
  }
}
