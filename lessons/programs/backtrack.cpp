// Backtracking. Prints every path, one to a line, and then their number.
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs C++11. Run: g++ -o backtrack backtrack.cpp && ./backtrack < maze.txt
#include <array>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell { int r, c; };
bool operator==(Cell a, Cell b) { return a.r == b.r && a.c == b.c; }

const int MAX = 1000;
int rows, cols;
Cell start, goal;
bool wall[MAX][MAX], mark[MAX][MAX];
vector<Cell> path;  // the cells whose calls are in progress
long long paths = 0;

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

// The four neighbours: right, down, left, up.
array<Cell, 4> around(Cell cell) {
  int r = cell.r, c = cell.c;
  return {{{r, c + 1}, {r + 1, c},
           {r, c - 1}, {r - 1, c}}};
}

// Counts the path, and prints it.
void notePath() {
  paths++;
  for (Cell cell : path)
    cout << "(" << cell.r << ", " << cell.c << (cell == goal ? ")\n" : ")->");
}

// listing: backtrack
void explore(Cell cell) {
  if (cell == goal) { notePath(); return; }  // @found
  for (Cell to : around(cell)) {
    if (isOpen(to) && !mark[to.r][to.c]) {
      mark[to.r][to.c] = true;  // @push
      path.push_back(to);  // @push
      explore(to);  // @push @halt
      mark[to.r][to.c] = false;  // @pop
      path.pop_back();  // @pop
    }
  }
}

long long countPaths() {
  mark[start.r][start.c] = true;  // @start
  path.push_back(start);  // @start
  explore(start);  // @start
  return paths;  // @end @no-path
}
// end listing

int main() {
  if (!readMaze()) {
    cerr << "Give the numbers of rows and columns (up to 1000), then the maze.\n";
    return 1;
  }
  cout << countPaths() << "\n";
}
