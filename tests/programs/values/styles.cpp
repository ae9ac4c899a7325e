// Styles that have gone wrong under the hooks. Each call prints its state as it begins.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>
using namespace std;

enum class Colour { Red, Green };
struct Owner { unique_ptr<int> owned; };
struct Trie {
  int *counts;
  Trie() { counts = new int[2](); }
};
typedef Trie *Link;

Link nothing() { return NULL; }
Owner moved() { Owner owner; return owner; }

namespace shared { vector<int> line = {1, 2}; }
struct Base { vector<int> inherited = {3, 4}; };

template <class T> struct Solver : Base {
  static const int LIMIT = 2;
  Colour colour = Colour::Red;
  variant<int, string> either = "text";
  string word = "abc";
  size_t limit() { return LIMIT; }
  void search(size_t depth, string_view view, Trie *tries, vector<int> &line);
};

template <class T> void Solver<T>::search(size_t depth, string_view view, Trie *tries, vector<int> &line) {
  cout << "{\"view\":\"" << view << "\",\"word\":\"" << word << "\",\"colour\":" << int(colour);
  cout << ",\"line\":[" << line[0] << "," << line[1] << "]";
  cout << ",\"inherited\":[" << inherited[0] << "," << inherited[1] << "]";
  for (int i = 0; i < 3; i++) cout << (i ? "," : ",\"tries\":[") << "{\"counts\":[" << tries[i].counts[0] << ",0]}";
  cout << "]}\n";
  if (depth == limit() || !either.index()) return;
  for (int turn = 0; turn < 2; turn++) {
    word[depth] = 'x' + turn;
    colour = Colour(turn);
    vector<int> turns;
    auto inserter = back_inserter(turns);
    *inserter = turn;
    tries[2].counts[0] = turn;
    reverse(inherited.begin(), inherited.end());
    reverse(shared::line.begin(), shared::line.end());
    search(depth + 1, view, tries, line);
  }
}

int main() {
  nothing();
  moved();
  Solver<int> solver;
  solver.search(0, solver.word, new Trie[3], shared::line);
}
