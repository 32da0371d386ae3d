// Backtracking. Prints every path, one to a line, and then their number.
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs Java 8, or 11 to run it as: java backtrack.java < maze.txt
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
  static long paths = 0;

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

  // Counts the path, and prints it.
  static void notePath() {
    paths++;
    StringJoiner line = new StringJoiner("->");
    for (Cell cell : path) line.add(cell.toString());
    System.out.println(line);
  }

  // listing: backtrack
  static void explore(Cell cell) {
    if (cell.is(goal)) { notePath(); return; }  // @found
    for (Cell to : around(cell)) {
      if (isOpen(to) && !mark[to.r][to.c]) {
        mark[to.r][to.c] = true;  // @push
        path.addLast(to);  // @push
        explore(to);  // @push @halt
        mark[to.r][to.c] = false;  // @pop
        path.removeLast();  // @pop
      }
    }
  }

  static long countPaths() {
    mark[start.r][start.c] = true;  // @start
    path.addLast(start);  // @start
    explore(start);  // @start
    return paths;  // @end @no-path
  }
  // end listing

  public static void main(String[] args) {
    if (!readMaze()) {
      System.err.println("Give the numbers of rows and columns, then the maze.");
      System.exit(1);
    }
    System.out.println(countPaths());
  }
}
