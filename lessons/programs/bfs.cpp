// Breadth-first search. Prints a shortest path, a cell a line, or "no path".
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs C++11. Run: g++ -o bfs bfs.cpp && ./bfs < maze.txt
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Cell { int r, c; };
bool operator==(Cell a, Cell b) { return a.r == b.r && a.c == b.c; }
bool operator!=(Cell a, Cell b) { return !(a == b); }

const int MAX = 1000;
int rows, cols;
Cell start, goal;
bool wall[MAX][MAX], mark[MAX][MAX];
Cell parent[MAX][MAX];
const Cell NONE = {-1, -1};

bool readMaze() {
  string text, word;
  cin >> rows >> cols;
  while (cin >> word) text += word;
  if (rows < 1 || rows > MAX || cols < 1 || cols > MAX) return false;
  if ((int)text.size() != rows * cols) return false;
  goal = {rows - 1, cols - 1};  // corner to corner, unless there are S and G
  for (int i = 0; i < rows * cols; i++) {
    int r = i / cols, c = i % cols;
    wall[r][c] = text[i] == '#' || text[i] == '1';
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

// listing: around
// The four neighbours: right, down, left, up.
array<Cell, 4> around(Cell cell) {
  int r = cell.r, c = cell.c;
  return {{{r, c + 1}, {r + 1, c},
           {r, c - 1}, {r - 1, c}}};
}
// end listing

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

vector<Cell> search() {
  // listing: bfs
  queue<Cell> waiting;
  mark[start.r][start.c] = true;  // @start
  waiting.push(start);  // @start
  while (!waiting.empty()) {  // @halt
    Cell cell = waiting.front();  // @pop @goal
    waiting.pop();  // @pop @goal
    if (cell == goal) break;  // @goal
    for (Cell to : around(cell)) {
      if (isOpen(to) && !mark[to.r][to.c]) {
        mark[to.r][to.c] = true;  // @push
        parent[to.r][to.c] = cell;  // @push
        waiting.push(to);  // @push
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
