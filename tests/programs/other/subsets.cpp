#include <iostream>
#include <vector>

int n;

void subsets(int next, std::vector<int> &chosen) {
  if (next > n) {
    for (int item : chosen) std::cout << item << ' ';
    std::cout << '\n';
    return;
  }
  chosen.push_back(next);
  subsets(next + 1, chosen);
  chosen.pop_back();
  subsets(next + 1, chosen);
}

int main() {
  std::cin >> n;
  std::vector<int> chosen;
  subsets(1, chosen);
}
