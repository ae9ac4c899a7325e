import java.io.*;
import java.util.*;

public class Main {
  static int n, m, t, tx, ty;
  static int[][] a; // 0 free 1 wall 2 door

  static boolean f(int x, int y, int k) {
    if (a[x][y] == 2) return k == t;
    int d = Math.abs(x - tx) + Math.abs(y - ty);
    if (k + d > t || (t - k - d) % 2 == 1) return false;
    boolean res = false;
    a[x][y] = 1;
    if (x > 0 && a[x-1][y] != 1) res = f(x-1, y, k+1);
    if (x < n-1 && a[x+1][y] != 1) res = f(x+1, y, k+1);
    if (y > 0 && a[x][y-1] != 1) res = f(x, y-1, k+1);
    if (y < m-1 && a[x][y+1] != 1) res = f(x, y+1, k+1);
    a[x][y] = 0;
    return res;
  }

  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(new BufferedInputStream(System.in));
    while (in.hasNext()) {
      n = in.nextInt(); m = in.nextInt(); t = in.nextInt();
      if (n + m + t == 0) return;
      if (t >= n * m) { System.out.println("NO"); continue; }
      a = new int[n][m];
      int x = 0, y = 0;
      for (int i = 0; i < n; i++) {
        char[] s = in.next().toCharArray();
        for (int j = 0; j < m; j++) {
          if (s[j] == 'X') a[i][j] = 1;
          if (s[j] == 'D') { a[i][j] = 2; tx = i; ty = j; }
          if (s[j] == 'S') { x = i; y = j; }
        }
      }
      System.out.println(f(x, y, 0) ? "YES" : "NO");
    }
  }
}
