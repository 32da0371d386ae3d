// BFS on any graph. Prints the nodes of a shortest path, or "no path".
// Input: "nodes start goal", then a line for each node, from node 0:
// the number of its neighbours, and then those neighbours.
// Needs Java 8, or 11 to run it as: java graph_bfs.java < graph.txt
import java.util.*;

class Main {
  static Scanner in = new Scanner(System.in);
  static int start, goal;
  static int[][] adjacent;
  static boolean[] mark;
  static int[] parent;

  static int readNumber(int limit) {
    int number = in.hasNextInt() ? in.nextInt() : -1;
    if (number < 0 || number >= limit) {
      System.err.println("Give the number of nodes, the start and the goal, then each node's list.");
      System.exit(1);
    }
    return number;
  }

  static void readGraph() {
    int nodes = readNumber(Integer.MAX_VALUE);
    start = readNumber(nodes);
    goal = readNumber(nodes);
    adjacent = new int[nodes][];
    for (int node = 0; node < nodes; node++) {
      adjacent[node] = new int[readNumber(Integer.MAX_VALUE)];
      for (int i = 0; i < adjacent[node].length; i++) adjacent[node][i] = readNumber(nodes);
    }
    mark = new boolean[nodes];
    parent = new int[nodes];
  }

  static List<Integer> walkBack() {
    if (!mark[goal]) return null;
    List<Integer> path = new ArrayList<>();
    for (int node = goal; node != start; node = parent[node]) path.add(node);
    path.add(start);
    Collections.reverse(path);
    return path;
  }

  static List<Integer> search() {
    // listing: graph-bfs
    Deque<Integer> queue = new ArrayDeque<>();
    mark[start] = true;
    queue.addLast(start);
    while (!queue.isEmpty()) {
      int node = queue.removeFirst();
      if (node == goal) break;
      for (int to : adjacent[node]) {
        if (!mark[to]) {
          mark[to] = true;
          parent[to] = node;
          queue.addLast(to);
        }
      }
    }
    return walkBack();
    // end listing
  }

  public static void main(String[] args) {
    readGraph();
    List<Integer> path = search();
    if (path == null) System.out.println("no path");
    else for (int node : path) System.out.print(node + (node == goal ? "\n" : " "));
  }
}
