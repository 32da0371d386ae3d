// Dijkstra's algorithm. Prints a cheapest path, a cell a line, or "no path".
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Among . and #, a digit is the cost of entering its cell.
// Needs C++11. Run: g++ -o dijkstra dijkstra.cpp && ./dijkstra < maze.txt
#include <algorithm>
#include <array>
#include <climits>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

struct Cell { int r, c; };
bool operator==(Cell a, Cell b) { return a.r == b.r && a.c == b.c; }
bool operator!=(Cell a, Cell b) { return !(a == b); }

const int MAX = 1000;
int rows, cols;
Cell start, goal;
bool wall[MAX][MAX];
int price[MAX][MAX];  // of entering each cell
int cost[MAX][MAX];   // of the cheapest way to it so far
Cell parent[MAX][MAX];
const Cell NONE = {-1, -1};

bool readMaze() {
  string text, word;
  cin >> rows >> cols;
  while (cin >> word) text += word;
  if (rows < 1 || rows > MAX || cols < 1 || cols > MAX) return false;
  if ((int)text.size() != rows * cols) return false;
  bool zeroOne = text.find_first_not_of("01SG") == string::npos;
  goal = {rows - 1, cols - 1};  // corner to corner, unless there are S and G
  for (int i = 0; i < rows * cols; i++) {
    int r = i / cols, c = i % cols;
    wall[r][c] = text[i] == '#' || text[i] == (zeroOne ? '1' : '0');
    price[r][c] = '1' <= text[i] && text[i] <= '9' ? text[i] - '0' : 1;
    cost[r][c] = INT_MAX;
    parent[r][c] = NONE;
    if (text[i] == 'S') start = {r, c};
    if (text[i] == 'G') goal = {r, c};
  }
  return true;
}

// listing: open
bool isInside(Cell cell) {
  return 0 <= cell.r && cell.r < rows &&
         0 <= cell.c && cell.c < cols;
}

bool isOpen(Cell cell) {
  return isInside(cell) && !wall[cell.r][cell.c];
}
// end listing

// The four neighbours: right, down, left, up.
array<Cell, 4> around(Cell cell) {
  int r = cell.r, c = cell.c;
  return {{{r, c + 1}, {r + 1, c},
           {r, c - 1}, {r - 1, c}}};
}

// listing: walk-back
vector<Cell> walkBack() {
  Cell last = parent[goal.r][goal.c];
  if (goal != start && last == NONE) {  // @no-path
    return {};  // never reached  // @no-path
  }
  Cell cell = goal;  // @trail
  vector<Cell> path = {cell};  // @trail
  while (cell != start) {
    cell = parent[cell.r][cell.c];  // @hop
    path.push_back(cell);  // @hop
  }
  reverse(path.begin(), path.end());  // @end
  return path;  // @end
}
// end listing

struct Entry { int cost, ticket; Cell cell; };

// The top entry is the cheapest, and among equals the one that came first.
bool operator<(const Entry &a, const Entry &b) {
  return tie(a.cost, a.ticket) > tie(b.cost, b.ticket);
}

int tickets = 0;
Entry entry(Cell cell) { return {cost[cell.r][cell.c], tickets++, cell}; }

// An entry is stale if a cheaper way to its cell was found while it waited.
bool isStale(Entry e) { return e.cost > cost[e.cell.r][e.cell.c]; }

vector<Cell> search() {
  priority_queue<Entry> heap;
  // listing: dijkstra
  cost[start.r][start.c] = 0;  // @start
  heap.push(entry(start));  // @start
  while (!heap.empty()) {  // @halt
    Entry top = heap.top();  // @pop @goal
    heap.pop();  // @pop @goal
    if (isStale(top)) continue;
    Cell cell = top.cell;  // @pop @goal
    if (cell == goal) break;  // @goal
    for (Cell to : around(cell)) {
      if (!isOpen(to)) continue;
      int sum = top.cost + price[to.r][to.c];
      if (sum < cost[to.r][to.c]) {  // @push @cheaper
        cost[to.r][to.c] = sum;  // @push @cheaper
        parent[to.r][to.c] = cell;  // @push @cheaper
        heap.push(entry(to));  // @push @cheaper
      }
    }
  }
  return walkBack();
  // end listing
}

int main() {
  if (!readMaze()) {
    cerr << "Give the numbers of rows and columns (up to 1000), then the maze.\n";
    return 1;
  }
  vector<Cell> path = search();
  if (path.empty()) cout << "no path\n";
  for (Cell cell : path) cout << "(" << cell.r << ", " << cell.c << ")\n";
}
