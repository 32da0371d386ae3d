// A* search. Prints a cheapest path, a cell a line, or "no path".
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Among . and #, a digit is the cost of entering its cell.
// Needs Java 8, or 11 to run it as: java a_star.java < maze.txt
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
  static boolean[][] wall;
  static int[][] price;  // of entering each cell
  static int[][] cost;   // of the cheapest way to it so far
  static Cell[][] parent;

  static boolean readMaze() {
    Scanner in = new Scanner(System.in);
    rows = in.hasNextInt() ? in.nextInt() : 0;
    cols = in.hasNextInt() ? in.nextInt() : 0;
    StringBuilder text = new StringBuilder();
    while (in.hasNext()) text.append(in.next());
    if (rows < 1 || cols < 1 || text.length() != rows * cols) return false;
    boolean zeroOne = text.toString().matches("[01SG]*");
    wall = new boolean[rows][cols];
    price = new int[rows][cols];
    cost = new int[rows][cols];
    parent = new Cell[rows][cols];
    start = new Cell(0, 0);  // corner to corner, unless there are S and G
    goal = new Cell(rows - 1, cols - 1);
    for (int i = 0; i < rows * cols; i++) {
      int r = i / cols, c = i % cols;
      char symbol = text.charAt(i);
      wall[r][c] = symbol == '#' || symbol == (zeroOne ? '1' : '0');
      price[r][c] = '1' <= symbol && symbol <= '9' ? symbol - '0' : 1;
      cost[r][c] = Integer.MAX_VALUE;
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

  // listing: estimate
  // The moves to the goal if there were no walls.
  static int estimate(Cell cell) {
    return Math.abs(cell.r - goal.r) +
           Math.abs(cell.c - goal.c);
  }
  // end listing

  // The first entry has the least cost + left, then the least left, then came first.
  static class Entry implements Comparable<Entry> {
    int cost, left, ticket;
    Cell cell;

    public int compareTo(Entry other) {
      int mine = cost + left, theirs = other.cost + other.left;
      if (mine != theirs) return mine - theirs;
      return left != other.left ? left - other.left : ticket - other.ticket;
    }
  }

  static int tickets = 0;

  static Entry entry(Cell cell, int left) {
    Entry e = new Entry();
    e.cost = cost[cell.r][cell.c];
    e.left = left;
    e.ticket = tickets++;
    e.cell = cell;
    return e;
  }

  // An entry is stale if a cheaper way to its cell was found while it waited.
  static boolean isStale(Entry e) { return e.cost > cost[e.cell.r][e.cell.c]; }

  static List<Cell> search() {
    Queue<Entry> heap = new PriorityQueue<>();
    // listing: a-star
    cost[start.r][start.c] = 0;  // @start
    heap.add(entry(start, estimate(start)));  // @start
    while (!heap.isEmpty()) {  // @halt
      Entry top = heap.remove();  // @pop @goal
      if (isStale(top)) continue;
      Cell cell = top.cell;  // @pop @goal
      if (cell.is(goal)) break;  // @goal
      for (Cell to : around(cell)) {
        if (!isOpen(to)) continue;
        int sum = top.cost + price[to.r][to.c];
        if (sum < cost[to.r][to.c]) {  // @push @cheaper
          cost[to.r][to.c] = sum;  // @push @cheaper
          parent[to.r][to.c] = cell;  // @push @cheaper
          heap.add(entry(to, estimate(to)));  // @push @cheaper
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
