class Solution {
public:
  vector<vector<int>> combine(int n, int k) {
    extend(n, k, 1);
    return results;
  }

private:
  vector<vector<int>> results;
  vector<int> chosen;

  void extend(int n, int k, int start) {
    int needed = k - chosen.size();
    if (needed == 0) {
      results.push_back(chosen);
      return;
    }
    int available = n - start + 1;
    if (available < needed) {
      return;
    }
    for (int num = start; num <= n; num++) {
      chosen.push_back(num);
      extend(n, k, num + 1);
      chosen.pop_back();
    }
  }
};
