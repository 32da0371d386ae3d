// Flood fill. Prints the number of regions: groups of open cells that are joined.
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs Java 8, or 11 to run it as: java regions.java < maze.txt
import java.util.*;

class Main {
  static class Cell {
    final int r, c;
    Cell(int r, int c) { this.r = r; this.c = c; }
  }

  static int rows, cols;
  static boolean[][] wall, mark;

  static boolean readMaze() {
    Scanner in = new Scanner(System.in);
    rows = in.hasNextInt() ? in.nextInt() : 0;
    cols = in.hasNextInt() ? in.nextInt() : 0;
    StringBuilder text = new StringBuilder();
    while (in.hasNext()) text.append(in.next());
    if (rows < 1 || cols < 1 || text.length() != rows * cols) return false;
    wall = new boolean[rows][cols];
    mark = new boolean[rows][cols];
    for (int i = 0; i < rows * cols; i++) {
      int r = i / cols, c = i % cols;
      char symbol = text.charAt(i);
      wall[r][c] = symbol == '#' || symbol == '1';
    }
    return true;
  }

  static boolean isInside(Cell cell) {
    return 0 <= cell.r && cell.r < rows &&
           0 <= cell.c && cell.c < cols;
  }

  static boolean isOpen(Cell cell) {
    return isInside(cell) && !wall[cell.r][cell.c];
  }

  // The four neighbours: right, down, left, up.
  static Cell[] around(Cell cell) {
    int r = cell.r, c = cell.c;
    return new Cell[] {
      new Cell(r, c + 1), new Cell(r + 1, c),
      new Cell(r, c - 1), new Cell(r - 1, c)};
  }

  // Marks every cell that can be reached from this one.
  static void fill(Cell start) {
    Deque<Cell> stack = new ArrayDeque<>();
    mark[start.r][start.c] = true;
    stack.push(start);
    while (!stack.isEmpty()) {
      for (Cell to : around(stack.pop())) {
        if (isOpen(to) && !mark[to.r][to.c]) {
          mark[to.r][to.c] = true;
          stack.push(to);
        }
      }
    }
  }

  static int countRegions() {
    // listing: regions
    int regions = 0;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (!wall[r][c] && !mark[r][c]) {
          fill(new Cell(r, c));
          regions++;
        }
      }
    }
    return regions;
    // end listing
  }

  public static void main(String[] args) {
    if (!readMaze()) {
      System.err.println("Give the numbers of rows and columns, then the maze.");
      System.exit(1);
    }
    System.out.println(countRegions());
  }
}
