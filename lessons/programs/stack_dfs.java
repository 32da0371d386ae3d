// Stack DFS. Prints a path, a cell a line, or "no path".
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs Java 8, or 11 to run it as: java stack_dfs.java < maze.txt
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
  static Cell[][] parent;

  static boolean readMaze() {
    Scanner in = new Scanner(System.in);
    rows = in.hasNextInt() ? in.nextInt() : 0;
    cols = in.hasNextInt() ? in.nextInt() : 0;
    StringBuilder text = new StringBuilder();
    while (in.hasNext()) text.append(in.next());
    if (rows < 1 || cols < 1 || text.length() != rows * cols) return false;
    wall = new boolean[rows][cols];
    mark = new boolean[rows][cols];
    parent = new Cell[rows][cols];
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

  // listing: walk-back
  static List<Cell> walkBack() {
    Cell last = parent[goal.r][goal.c];
    if (!goal.is(start) && last == null) {  // @no-path
      return null;  // never reached  // @no-path
    }
    List<Cell> path = new ArrayList<>();
    Cell cell = goal;  // @trail
    path.add(cell);  // @trail
    while (!cell.is(start)) {
      cell = parent[cell.r][cell.c];  // @hop
      path.add(cell);  // @hop
    }
    Collections.reverse(path);  // @end
    return path;  // @end
  }
  // end listing

  static List<Cell> search() {
    // listing: stack-dfs
    Deque<Cell> stack = new ArrayDeque<>();
    mark[start.r][start.c] = true;  // @start
    stack.push(start);  // @start
    while (!stack.isEmpty()) {  // @halt
      Cell cell = stack.pop();  // @pop @goal
      if (cell.is(goal)) break;  // @goal @stop
      for (Cell to : around(cell)) {
        if (isOpen(to) && !mark[to.r][to.c]) {
          mark[to.r][to.c] = true;  // @push
          parent[to.r][to.c] = cell;  // @push
          stack.push(to);  // @push
        }
      }
    }
    return walkBack();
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
