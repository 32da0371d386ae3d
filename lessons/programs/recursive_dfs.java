// Recursive DFS. Prints a path, a cell a line, or "no path".
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs Java 8, or 11 to run it as: java recursive_dfs.java < maze.txt
import java.util.*;

class Main {
  static class Cell {
    final int r, c;
    Cell(int r, int c) { this.r = r; this.c = c; }
    boolean is(Cell other) { return r == other.r && c == other.c; }
    public String toString() { return "(" + r + ", " + c + ")"; }
  }

  static int rows, cols;
  static Cell start, goal;
  static boolean[][] wall, mark;
  static Deque<Cell> path = new ArrayDeque<>();  // the calls in progress

  static boolean readMaze() {
    Scanner in = new Scanner(System.in);
    rows = in.hasNextInt() ? in.nextInt() : 0;
    cols = in.hasNextInt() ? in.nextInt() : 0;
    StringBuilder text = new StringBuilder();
    while (in.hasNext()) text.append(in.next());
    if (rows < 1 || cols < 1 || text.length() != rows * cols) return false;
    wall = new boolean[rows][cols];
    mark = new boolean[rows][cols];
    start = new Cell(0, 0);  // corner to corner, unless there are S and G
    goal = new Cell(rows - 1, cols - 1);
    for (int i = 0; i < rows * cols; i++) {
      int r = i / cols, c = i % cols;
      char symbol = text.charAt(i);
      wall[r][c] = symbol == '#' || symbol == '1';
      if (symbol == 'S') start = new Cell(r, c);
      if (symbol == 'G') goal = new Cell(r, c);
    }
    return true;
  }

  // listing: open
  static boolean isInside(Cell cell) {
    return 0 <= cell.r && cell.r < rows &&
           0 <= cell.c && cell.c < cols;
  }

  static boolean isOpen(Cell cell) {
    return isInside(cell) && !wall[cell.r][cell.c];
  }
  // end listing

  // The four neighbours: right, down, left, up.
  static Cell[] around(Cell cell) {
    int r = cell.r, c = cell.c;
    return new Cell[] {
      new Cell(r, c + 1), new Cell(r + 1, c),
      new Cell(r, c - 1), new Cell(r - 1, c)};
  }

  // listing: recursive-dfs
  static boolean explore(Cell cell) {
    if (cell.is(goal)) return true;  // @end
    for (Cell to : around(cell)) {
      if (isOpen(to) && !mark[to.r][to.c]) {
        mark[to.r][to.c] = true;  // @push
        path.addLast(to);  // @push
        if (explore(to)) return true;  // @push @halt
        path.removeLast();  // @pop
      }
    }
    return false;  // @pop @no-path
  }

  static boolean search() {
    mark[start.r][start.c] = true;  // @start
    path.addLast(start);  // @start
    return explore(start);  // @start
  }
  // end listing

  public static void main(String[] args) throws InterruptedException {
    if (!readMaze()) {
      System.err.println("Give the numbers of rows and columns, then the maze.");
      System.exit(1);
    }
    // A long path needs more calls than the usual call stack has room for.
    Thread thread = new Thread(null, () -> {
      if (!search()) System.out.println("no path");
      else for (Cell cell : path) System.out.println(cell);
    }, "search", 200 << 20);
    thread.start();
    thread.join();
  }
}
