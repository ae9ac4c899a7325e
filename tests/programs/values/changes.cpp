// Reads a seed, changes its state at random, and prints that state as each call begins.
#include <algorithm>
#include <bitset>
#include <cstring>
#include <deque>
#include <iostream>
#include <map>
#include <numeric>
#include <set>
#include <stack>
#include <string>
#include <vector>
using namespace std;
using Flags = vector<bool>;
using Counts = map<int, int>;

struct Cell { int row, col; vector<int> marks; };
class Tally {
 public:
  int total = 0;
  int slots[2] = {0, 0};
  void add(int amount);
  void wipe() { memset(this, 0, sizeof *this); }
};
void Tally::add(int amount) { total += amount, slots[amount % 2]++; }

unsigned long long seed, mask;
int grid[2][3], *block, **rows;
vector<int> line = {3, 1, 2}, wide;
vector<vector<int>> table(2, vector<int>(2));
vector<Flags> seen(2, Flags(3));
Flags used(4);
bitset<6> bits;
string word = "abc";
deque<int> waiting;
stack<int> pile;
set<int> members;
vector<Counts> counts(2);
pair<int, string> named;
vector<Cell> cells(1);
Tally tally;

int pick(int count) {
  seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
  return (seed >> 33) % count;
}

string json(int number) { return to_string(number); }
string json(bool truth) { return truth ? "true" : "false"; }
string json(const string &text) { return '"' + text + '"'; }
string json(const Cell &cell);
string json(const Counts &entries) {
  string all;
  for (auto &entry : entries) all += (all.empty() ? "" : ",") + json(json(entry.first)) + ":" + json(entry.second);
  return "{" + all + "}";
}
template <class T> string json(const vector<T> &items) {
  string all;
  for (size_t i = 0; i < items.size(); i++) all += (i ? "," : "") + json(T(items[i]));
  return "[" + all + "]";
}
string json(const Cell &cell) {
  return "{\"row\":" + json(cell.row) + ",\"col\":" + json(cell.col) + ",\"marks\":" + json(cell.marks) + "}";
}
template <class T> string row(T first, T last) { return json(vector<int>(first, last)); }
void show(const char *name, const string &value) { cout << ",\"" << name << "\":" << value; }

void show_globals() {
  show("mask", to_string(mask));
  show("grid", "[" + row(grid[0], grid[0] + 3) + "," + row(grid[1], grid[1] + 3) + "]");
  show("block", row(block, block + 3));
  show("rows", "[" + row(rows[0], rows[0] + 2) + "," + row(rows[1], rows[1] + 2) + "]");
  show("line", json(line));
  show("wide", json(wide));
  show("table", json(table));
  show("seen", json(seen));
  show("used", json(used));
  show("bits", json(Flags{bits[0], bits[1], bits[2], bits[3], bits[4], bits[5]}));
  show("word", json(word));
  show("waiting", row(waiting.begin(), waiting.end()));
  vector<int> piled;
  for (stack<int> rest = pile; !rest.empty(); rest.pop()) piled.insert(piled.begin(), rest.top());
  show("pile", json(piled));
  show("members", "{\"set\":" + row(members.begin(), members.end()) + "}");
  show("counts", json(counts));
  show("named", "[" + json(named.first) + "," + json(named.second) + "]");
  show("cells", json(cells));
  show("tally", "{\"total\":" + json(tally.total) + ",\"slots\":" + row(tally.slots, tally.slots + 2) + "}");
}

void raise(int &number) { number += 2; }
bool advance_line() { return next_permutation(line.begin(), line.end()); }
template <class T> void toggle(T &flags, int at) { flags[at] = !flags[at]; }

void search(int depth, vector<int> copy, const string &path, vector<int> &shared) {
  cout << "{\"depth\":" << depth;
  show("copy", json(copy));
  show("path", json(path));
  show("shared", json(shared));
  show_globals();
  cout << "}\n";
  if (depth == 4) return;
  for (int turn = 0; turn < 4; turn++) {
    int value = pick(90), at = pick(2);
    auto assign = [&](int index) { shared[index] = value; };
    switch (pick(48)) {
      case 0: grid[at][pick(3)] = value; break;
      case 1: fill(&grid[0][0], &grid[0][0] + 3, value); break;
      case 2: block[at] = value; break;
      case 3: swap(rows[0], rows[1]); break;
      case 4: raise(rows[at][1]); break;
      case 5: line.push_back(value); break;
      case 6: if (line.size() > 2) line.erase(line.begin() + at); break;
      case 7: sort(line.begin(), line.end(), [](int a, int b) { return a > b; }); break;
      case 8: advance_line(); break;
      case 9: line.reserve(line.capacity() + 1); line[at] = value; break;
      case 10: { auto cursor = line.begin(); *++cursor = value; break; }
      case 11: { auto first = shared.begin(); reverse(first, first + 2); break; }
      case 12: for (int &number : line) number++; break;
      case 13: swap(line[at], table[at][1]); break;
      case 14: table[0].swap(table[1]); break;
      case 15: table.push_back({value, depth}); break;
      case 16: if (table.size() > 2) table.pop_back(); break;
      case 17: { auto &other = table.back(); other[at] = value; break; }
      case 18: seen[at][value % 3] = value % 2; break;
      case 19: toggle(used, at); break;
      case 20: for (auto flag : used) flag = !flag; break;
      case 21: used.back() = at; break;
      case 22: bits.flip(value % 6); break;
      case 23: bits[at] = 1; bits <<= at; break;
      case 24: word += 'a' + at; break;
      case 25: word[at] = 'k' + depth; break;
      case 26: word = word.substr(0, 2); break;
      case 27: at ? waiting.push_front(value) : waiting.push_back(value); break;
      case 28: if (!waiting.empty()) waiting.pop_front(); break;
      case 29: at && !pile.empty() ? pile.pop() : pile.push(value); break;
      case 30: if (!members.insert(value % 4).second) members.erase(value % 4); break;
      case 31: for (int i = 0; i < 3 * value; i++) members.insert(i); break;
      case 32: members.erase(members.lower_bound(value / 9), members.end()); break;
      case 33: counts[at][value % 3]++; break;
      case 34: if (counts[at][value % 7] > 1) counts[at].clear(); break;
      case 35: named = {value, word}; break;
      case 36: tie(named.first, cells[0].col) = make_pair(value, at); break;
      case 37: cells.back().marks.push_back(value); break;
      case 38: cells.size() > 1 ? cells.pop_back() : cells.push_back({value, at, line}); break;
      case 39: value % 4 ? tally.add(value) : tally.wipe(); break;
      case 40: mask ^= 1ULL << (25 + value % 39); break;
      case 41: assign(at); break;
      case 42: wide.resize(220 + value, value); break;
      case 43: for (int i = 0; i < value; i++) wide.push_back(i); break;
      case 44: for (int i = 0; i < value && !wide.empty(); i++) wide.pop_back(); break;
      case 45: copy.push_back(value); break;
      case 46: { string kept = path + "k"; search(4, copy, kept, shared); break; }
      case 47:
        iota(copy.begin(), copy.begin() + 2, value);
        do search(4, {1, 2}, path, copy);
        while (next_permutation(copy.begin(), copy.begin() + 2));
        break;
    }
    search(depth + 1, copy, path + char('a' + turn), shared);
  }
}

int main() {
  cin >> seed;
  block = new int[3]();
  rows = new int *[2];
  for (int r = 0; r < 2; r++) rows[r] = new int[2]{r, r};
  vector<int> shared(2);
  search(0, {0, 0}, "", shared);
}
