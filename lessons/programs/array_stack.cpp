// Stack DFS on a stack of our own. Prints a path, a cell a line, or "no path".
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// It is both C++98 and C99. Run: g++ -o array_stack array_stack.cpp && ./array_stack < maze.txt
#include <stdio.h>

#define MAX 1000
typedef struct { int r, c; } Cell;

// listing: array-stack
Cell stack[MAX * MAX];
int top = 0;  // the next free slot

void push(Cell cell) { stack[top++] = cell; }
Cell pop(void) { return stack[--top]; }
int isEmpty(void) { return top == 0; }
// end listing

int rows, cols;
Cell start, goal;
char wall[MAX][MAX], mark[MAX][MAX];
Cell parent[MAX][MAX];
const Cell DIRS[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // right, down, left, up

int same(Cell a, Cell b) { return a.r == b.r && a.c == b.c; }

int readMaze(void) {
  char symbol;
  if (scanf("%d %d", &rows, &cols) != 2) return 0;
  if (rows < 1 || rows > MAX || cols < 1 || cols > MAX) return 0;
  goal.r = rows - 1;  // corner to corner, unless there are S and G
  goal.c = cols - 1;
  for (int i = 0; i < rows * cols; i++) {
    Cell cell = {i / cols, i % cols};
    if (scanf(" %c", &symbol) != 1) return 0;
    wall[cell.r][cell.c] = symbol == '#' || symbol == '1';
    if (symbol == 'S') start = cell;
    if (symbol == 'G') goal = cell;
  }
  return scanf(" %c", &symbol) != 1;  // nothing is left over
}

void search(void) {
  mark[start.r][start.c] = 1;
  push(start);
  while (!isEmpty()) {
    Cell cell = pop();
    if (same(cell, goal)) break;
    for (int dir = 0; dir < 4; dir++) {
      Cell to = {cell.r + DIRS[dir].r, cell.c + DIRS[dir].c};
      if (to.r < 0 || to.r >= rows || to.c < 0 || to.c >= cols) continue;
      if (wall[to.r][to.c] || mark[to.r][to.c]) continue;
      mark[to.r][to.c] = 1;
      parent[to.r][to.c] = cell;
      push(to);
    }
  }
}

// Uses the stack again, to turn the walk back round.
void printPath(void) {
  top = 0;
  for (Cell cell = goal; !same(cell, start); cell = parent[cell.r][cell.c]) push(cell);
  push(start);
  while (!isEmpty()) {
    Cell cell = pop();
    printf("(%d, %d)\n", cell.r, cell.c);
  }
}

int main(void) {
  if (!readMaze()) {
    fprintf(stderr, "Give the numbers of rows and columns (up to 1000), then the maze.\n");
    return 1;
  }
  search();
  if (mark[goal.r][goal.c]) printPath();
  else printf("no path\n");
  return 0;
}
