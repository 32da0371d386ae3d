// POJ 3984: a shortest path across a 5x5 maze of 0s and 1s, a cell a line.
// Needs Java 8, or 11 to run it as: java poj3984.java < maze.txt
import java.util.*;

class Main {
  static class Cell {
    final int r, c;
    Cell(int r, int c) { this.r = r; this.c = c; }
    boolean is(Cell other) { return r == other.r && c == other.c; }
    public String toString() { return "(" + r + ", " + c + ")"; }
  }

  static final int N = 5;
  static final Cell start = new Cell(0, 0), goal = new Cell(N - 1, N - 1);
  static final int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  static boolean[][] wall = new boolean[N][N], mark = new boolean[N][N];
  static Cell[][] parent = new Cell[N][N];

  // listing: list-recursively
  static void printPathTo(Cell cell) {
    if (!cell.is(start))
      printPathTo(parent[cell.r][cell.c]);
    System.out.println(cell);
  }

  static void printPath() {
    if (!mark[goal.r][goal.c]) {  // @no-path
      System.out.println("no path");  // @no-path
    } else {
      printPathTo(goal);  // @end
    }
  }
  // end listing

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int i = 0; i < N * N; i++) {
      if (!in.hasNextInt()) {
        System.err.println("Give 25 numbers, each 0 or 1.");
        System.exit(1);
      }
      wall[i / N][i % N] = in.nextInt() == 1;
    }

    Deque<Cell> queue = new ArrayDeque<>();
    mark[start.r][start.c] = true;
    queue.addLast(start);
    while (!queue.isEmpty()) {
      Cell cell = queue.removeFirst();
      if (cell.is(goal)) break;
      for (int[] dir : DIRS) {
        Cell to = new Cell(cell.r + dir[0], cell.c + dir[1]);
        if (to.r < 0 || to.r >= N || to.c < 0 || to.c >= N) continue;
        if (wall[to.r][to.c] || mark[to.r][to.c]) continue;
        mark[to.r][to.c] = true;
        parent[to.r][to.c] = cell;
        queue.addLast(to);
      }
    }
    printPath();
  }
}
