// BFS that stores directions. Prints a shortest path, or "no path".
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs C++11. Run: g++ -o bfs_dirs bfs_dirs.cpp && ./bfs_dirs < maze.txt
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Cell { int r, c; };
bool operator==(Cell a, Cell b) { return a.r == b.r && a.c == b.c; }

const int MAX = 1000;
int rows, cols;
Cell start, goal;
bool wall[MAX][MAX], mark[MAX][MAX];
int came[MAX][MAX];   // the direction of the move into each cell
int moves[MAX][MAX];  // from the start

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

const Cell DIRS[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};  // right, left, down, up
const int OPPOSITE[4] = {1, 0, 3, 2};

Cell step(Cell cell, int dir) {
  return {cell.r + DIRS[dir].r, cell.c + DIRS[dir].c};
}

// listing: retrace
vector<Cell> retrace() {
  Cell cell = goal;  // @trail
  vector<Cell> path = {cell};  // @trail
  int n = moves[goal.r][goal.c];
  for (int i = 0; i < n; i++) {
    int dir = came[cell.r][cell.c];  // @hop
    cell = step(cell, OPPOSITE[dir]);  // @hop
    path.push_back(cell);  // @hop
  }
  reverse(path.begin(), path.end());  // @end
  return path;  // @end
}
// end listing

vector<Cell> search() {
  // listing: bfs-dirs
  queue<Cell> waiting;
  mark[start.r][start.c] = true;  // @start
  waiting.push(start);  // @start
  while (!waiting.empty()) {  // @halt
    Cell cell = waiting.front();  // @pop @goal
    waiting.pop();  // @pop @goal
    if (cell == goal) return retrace();  // @goal
    int soFar = moves[cell.r][cell.c];
    for (int dir = 0; dir < 4; dir++) {
      Cell to = step(cell, dir);
      if (isOpen(to) && !mark[to.r][to.c]) {
        mark[to.r][to.c] = true;  // @push
        came[to.r][to.c] = dir;  // @push
        moves[to.r][to.c] = soFar + 1;  // @push
        waiting.push(to);  // @push
      }
    }
  }
  return {};  // no path  // @no-path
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
