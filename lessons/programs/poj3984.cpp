// POJ 3984: a shortest path across a 5x5 maze, a cell a line.
// Written in C++98, for old judges.
#include <iostream>
#include <queue>
using namespace std;

struct Cell { int row, col; };
const int N = 5;
const Cell moves[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // RDLU

int wall[N][N];
bool marked[N][N];
Cell parent[N][N];

void printPathTo(Cell cell) {
  if (cell.row != 0 || cell.col != 0)
    printPathTo(parent[cell.row][cell.col]);
  cout << "(" << cell.row << ", " << cell.col << ")\n";
}

int main() {
  for (int r = 0; r < N; r++)
    for (int c = 0; c < N; c++) cin >> wall[r][c];

  Cell start = {0, 0};
  queue<Cell> waiting;
  marked[0][0] = true;
  waiting.push(start);
  while (!waiting.empty()) {
    Cell cell = waiting.front();
    waiting.pop();
    if (cell.row == N - 1 && cell.col == N - 1) {
      printPathTo(cell);
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int r = cell.row + moves[d].row, c = cell.col + moves[d].col;
      if (r < 0 || r >= N || c < 0 || c >= N) continue;
      if (wall[r][c] || marked[r][c]) continue;
      Cell next = {r, c};
      marked[r][c] = true;
      parent[r][c] = cell;
      waiting.push(next);
    }
  }
  cout << "no path\n";  // the judge's mazes all have one
}
