// Reads "rows cols" and a grid of 0 (open) and 1 (wall).
// Prints a path from the top left to the bottom right.
#include <iostream>
#include <stack>
#include <vector>
using namespace std;

struct Cell { int row, col; };
const Cell moves[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // RDLU

int main() {
  int rows, cols;
  cin >> rows >> cols;
  vector<vector<int>> wall(rows, vector<int>(cols));
  for (auto &line : wall)
    for (int &value : line) cin >> value;

  vector<vector<bool>> marked(rows, vector<bool>(cols));
  vector<vector<Cell>> parent(rows, vector<Cell>(cols));
  stack<Cell> waiting;
  marked[0][0] = true;
  waiting.push({0, 0});
  while (!waiting.empty()) {
    Cell cell = waiting.top();
    waiting.pop();
    if (cell.row == rows - 1 && cell.col == cols - 1) break;
    for (Cell move : moves) {
      int r = cell.row + move.row, c = cell.col + move.col;
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      if (wall[r][c] || marked[r][c]) continue;
      marked[r][c] = true;
      parent[r][c] = cell;
      waiting.push({r, c});
    }
  }

  if (!marked[rows - 1][cols - 1]) {
    cout << "no path\n";
    return 0;
  }
  vector<Cell> path = {{rows - 1, cols - 1}};
  while (path.back().row != 0 || path.back().col != 0)
    path.push_back(parent[path.back().row][path.back().col]);
  for (auto at = path.rbegin(); at != path.rend(); ++at)
    cout << "(" << at->row << ", " << at->col << ")\n";
}
