class Solution {
  List<List<Integer>> results = new ArrayList<>();
  List<Integer> chosen = new ArrayList<>();

  public List<List<Integer>> combine(int n, int k) {
    extend(n, k, 1);
    return results;
  }

  void extend(int n, int k, int start) {
    int needed = k - chosen.size();
    if (needed == 0) {
      results.add(new ArrayList<>(chosen));
      return;
    }
    int available = n - start + 1;
    if (available < needed) {
      return;
    }
    for (int num = start; num <= n; num++) {
      chosen.add(num);
      extend(n, k, num + 1);
      chosen.remove(chosen.size() - 1);
    }
  }
}
