// POJ 3984: a shortest path across a 5x5 maze of 0s and 1s, a cell a line.
// Written in C++98, for old judges. Run: g++ -o poj3984 poj3984.cpp && ./poj3984 < maze.txt
#include <iostream>
#include <queue>
using namespace std;

struct Cell { int r, c; };
const int N = 5;
const Cell start = {0, 0}, goal = {N - 1, N - 1};
const Cell DIRS[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // right, down, left, up

bool wall[N][N], mark[N][N];
Cell parent[N][N];

// listing: list-recursively
void printPathTo(Cell cell) {
  int r = cell.r, c = cell.c;
  if (r != start.r || c != start.c)
    printPathTo(parent[r][c]);
  cout << "(" << r << ", " << c << ")\n";
}

void printPath() {
  if (!mark[goal.r][goal.c]) {  // @no-path
    cout << "no path\n";  // @no-path
  } else {
    printPathTo(goal);  // @end
  }
}
// end listing

int main() {
  for (int r = 0; r < N; r++)
    for (int c = 0; c < N; c++) cin >> wall[r][c];
  if (!cin) {
    cerr << "Give 25 numbers, each 0 or 1.\n";
    return 1;
  }

  queue<Cell> waiting;
  mark[start.r][start.c] = true;
  waiting.push(start);
  while (!waiting.empty()) {
    Cell cell = waiting.front();
    waiting.pop();
    if (cell.r == goal.r && cell.c == goal.c) break;
    for (int dir = 0; dir < 4; dir++) {
      Cell to = {cell.r + DIRS[dir].r, cell.c + DIRS[dir].c};
      if (to.r < 0 || to.r >= N || to.c < 0 || to.c >= N) continue;
      if (wall[to.r][to.c] || mark[to.r][to.c]) continue;
      mark[to.r][to.c] = true;
      parent[to.r][to.c] = cell;
      waiting.push(to);
    }
  }
  printPath();
}
