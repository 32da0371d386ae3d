// The yardstick for `mazebook solve`: BFS as a student would submit it, with scanf and std::queue.
#include <cstdio>
#include <queue>
#include <vector>

int main() {
  int height = 0, width = 0;
  if (std::scanf("%d%d", &height, &width) != 2) return 1;
  const int cells = height * width;
  std::vector<int> blocked(cells), from(cells, -1), route;
  for (int i = 0; i < cells; i++)
    if (std::scanf("%d", &blocked[i]) != 1) return 1;

  std::queue<int> waiting;
  auto reach = [&](int cell, int by) {
    if (blocked[cell] || from[cell] != -1) return;
    from[cell] = by;
    waiting.push(cell);
  };
  reach(0, 0);
  while (!waiting.empty() && waiting.front() != cells - 1) {
    const int cell = waiting.front(), column = cell % width;
    waiting.pop();
    if (column + 1 < width) reach(cell + 1, cell);
    if (cell + width < cells) reach(cell + width, cell);
    if (column > 0) reach(cell - 1, cell);
    if (cell >= width) reach(cell - width, cell);
  }

  if (waiting.empty()) return std::puts("no path") < 0;
  for (int cell = cells - 1; cell != 0; cell = from[cell]) route.push_back(cell);
  for (route.push_back(0); !route.empty(); route.pop_back())
    std::printf("(%d, %d)\n", route.back() / width, route.back() % width);
}
