class Solution {
  public int uniquePathsIII(int[][] grid) {
    return 0;
  }
}
