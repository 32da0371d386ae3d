// BFS that stores directions. Prints a shortest path, or "no path".
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs Java 8, or 11 to run it as: java bfs_dirs.java < maze.txt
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
  static int[][] came;   // the direction of the move into each cell
  static int[][] moves;  // from the start

  static boolean readMaze() {
    Scanner in = new Scanner(System.in);
    rows = in.hasNextInt() ? in.nextInt() : 0;
    cols = in.hasNextInt() ? in.nextInt() : 0;
    StringBuilder text = new StringBuilder();
    while (in.hasNext()) text.append(in.next());
    if (rows < 1 || cols < 1 || text.length() != rows * cols) return false;
    wall = new boolean[rows][cols];
    mark = new boolean[rows][cols];
    came = new int[rows][cols];
    moves = new int[rows][cols];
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

  // Right, left, down, up.
  static final int[][] DIRS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
  static final int[] OPPOSITE = {1, 0, 3, 2};

  static Cell step(Cell cell, int dir) {
    return new Cell(cell.r + DIRS[dir][0], cell.c + DIRS[dir][1]);
  }

  // listing: retrace
  static List<Cell> retrace() {
    List<Cell> path = new ArrayList<>();
    Cell cell = goal;  // @trail
    path.add(cell);  // @trail
    int n = moves[goal.r][goal.c];
    for (int i = 0; i < n; i++) {
      int dir = came[cell.r][cell.c];  // @hop
      cell = step(cell, OPPOSITE[dir]);  // @hop
      path.add(cell);  // @hop
    }
    Collections.reverse(path);  // @end
    return path;  // @end
  }
  // end listing

  static List<Cell> search() {
    // listing: bfs-dirs
    Deque<Cell> queue = new ArrayDeque<>();
    mark[start.r][start.c] = true;  // @start
    queue.addLast(start);  // @start
    while (!queue.isEmpty()) {  // @halt
      Cell cell = queue.removeFirst();  // @pop @goal
      if (cell.is(goal)) return retrace();  // @goal
      int soFar = moves[cell.r][cell.c];
      for (int dir = 0; dir < 4; dir++) {
        Cell to = step(cell, dir);
        if (isOpen(to) && !mark[to.r][to.c]) {
          mark[to.r][to.c] = true;  // @push
          came[to.r][to.c] = dir;  // @push
          moves[to.r][to.c] = soFar + 1;  // @push
          queue.addLast(to);  // @push
        }
      }
    }
    return null;  // no path  // @no-path
    // end listing
  }

  public static void main(String[] args) {
    if (!readMaze()) {
      System.err.println("Give the numbers of rows and columns, then the maze.");
      System.exit(1);
    }
    List<Cell> path = search();
    if (path == null) System.out.println("no path");
    else for (Cell cell : path) System.out.println(cell);
  }
}
