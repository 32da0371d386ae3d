// Flood fill. Prints the number of regions: groups of open cells that are joined.
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs C++11. Run: g++ -o regions regions.cpp && ./regions < maze.txt
#include <array>
#include <iostream>
#include <stack>
#include <string>
using namespace std;

struct Cell { int r, c; };

const int MAX = 1000;
int rows, cols;
bool wall[MAX][MAX], mark[MAX][MAX];

bool readMaze() {
  string text, word;
  cin >> rows >> cols;
  while (cin >> word) text += word;
  if (rows < 1 || rows > MAX || cols < 1 || cols > MAX) return false;
  if ((int)text.size() != rows * cols) return false;
  for (int i = 0; i < rows * cols; i++) {
    int r = i / cols, c = i % cols;
    wall[r][c] = text[i] == '#' || text[i] == '1';
  }
  return true;
}

bool isInside(Cell cell) {
  return 0 <= cell.r && cell.r < rows &&
         0 <= cell.c && cell.c < cols;
}

bool isOpen(Cell cell) {
  return isInside(cell) && !wall[cell.r][cell.c];
}

// The four neighbours: right, down, left, up.
array<Cell, 4> around(Cell cell) {
  int r = cell.r, c = cell.c;
  return {{{r, c + 1}, {r + 1, c},
           {r, c - 1}, {r - 1, c}}};
}

// Marks every cell that can be reached from this one.
void fill(Cell start) {
  stack<Cell> waiting;
  mark[start.r][start.c] = true;
  waiting.push(start);
  while (!waiting.empty()) {
    Cell cell = waiting.top();
    waiting.pop();
    for (Cell to : around(cell)) {
      if (isOpen(to) && !mark[to.r][to.c]) {
        mark[to.r][to.c] = true;
        waiting.push(to);
      }
    }
  }
}

int countRegions() {
  // listing: regions
  int regions = 0;
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      if (!wall[r][c] && !mark[r][c]) {
        fill({r, c});
        regions++;
      }
    }
  }
  return regions;
  // end listing
}

int main() {
  if (!readMaze()) {
    cerr << "Give the numbers of rows and columns (up to 1000), then the maze.\n";
    return 1;
  }
  cout << countRegions() << "\n";
}
