// Reads "rows cols" and a grid of 0 (open) and 1 (wall).
// Prints every path from the top left to the bottom right.
#include <iostream>
#include <vector>
using namespace std;

struct Cell { int row, col; };
const Cell moves[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // RDLU

int rows, cols;
vector<vector<int>> wall;
vector<vector<bool>> marked;
vector<Cell> path;
bool found = false;

void printPath() {
  const char *arrow = "";
  for (Cell cell : path) {
    cout << arrow << "(" << cell.row << ", " << cell.col << ")";
    arrow = "->";
  }
  cout << "\n";
}

void explore(Cell cell) {
  if (cell.row == rows - 1 && cell.col == cols - 1) {
    found = true;
    printPath();
    return;
  }
  for (Cell move : moves) {
    int r = cell.row + move.row, c = cell.col + move.col;
    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
    if (wall[r][c] || marked[r][c]) continue;
    marked[r][c] = true;  // mark
    path.push_back({r, c});
    explore({r, c});       // recurse
    marked[r][c] = false;  // unmark
    path.pop_back();
  }
}

int main() {
  cin >> rows >> cols;
  wall.assign(rows, vector<int>(cols));
  marked.assign(rows, vector<bool>(cols));
  for (auto &line : wall)
    for (int &value : line) cin >> value;

  marked[0][0] = true;
  path.push_back({0, 0});
  explore({0, 0});
  if (!found) cout << "no path\n";
}
