import java.util.*;

public class Main {
	static String[] lines;
	static boolean[][] visited;
	static int N, M, T;
	static int doorX, doorY;
	static int[] DX = {1, -1, 0, 0};
	static int[] DY = {0, 0, 1, -1};

	static boolean explore(int x, int y, int count) {
		if (x == doorX && y == doorY) {
			return count == T;
		}
		int spare = T - count - Math.abs(x - doorX) - Math.abs(y - doorY);
		if (spare < 0 || spare % 2 == 1) {
			return false;
		}
		boolean success = false;
		visited[x][y] = true;
		for (int i = 0; i < 4; i++) {
			int newX = x + DX[i];
			int newY = y + DY[i];
			if (newX >= 0 && newY >= 0 && newX < N && newY < M) {
				if (lines[newX].charAt(newY) != 'X' && visited[newX][newY] == false) {
					success = explore(newX, newY, count + 1);
				}
			}
		}
		visited[x][y] = false;
		return success;
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		while (scan.hasNextInt()) {
			N = scan.nextInt();
			M = scan.nextInt();
			T = scan.nextInt();
			if (N == 0 && M == 0 && T == 0) return;
			lines = new String[N];
			visited = new boolean[N][M];
			int x = 0, y = 0;
			for (int i = 0; i < N; i++) {
				lines[i] = scan.nextLine();
				if (lines[i].contains("S")) { x = i; y = lines[i].indexOf("S"); }
				if (lines[i].contains("D")) { doorX = i; doorY = lines[i].indexOf("D"); }
			}
			//System.out.println(Arrays.toString(lines));
			if (explore(x, y, 0)) System.out.println("YES");
			else System.out.println("NO");
		}
	}
}
