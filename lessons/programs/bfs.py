# Breadth-first search. Prints a shortest path, a cell a line, or "no path".
# Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
# Run: python3 bfs.py < maze.txt
import sys
from collections import deque

words = sys.stdin.read().split()
text = "".join(words[2:])
try:
    rows, cols = map(int, words[:2])
except ValueError:
    rows = cols = 0
if min(rows, cols) < 1 or len(text) != rows * cols:
    sys.exit("Give the numbers of rows and columns, then the maze.")

grid = [text[r * cols:(r + 1) * cols] for r in range(rows)]
start = divmod(text.index("S"), cols) if "S" in text else (0, 0)
goal = divmod(text.index("G"), cols) if "G" in text else (rows - 1, cols - 1)
wall = [[symbol in "#1" for symbol in row] for row in grid]
mark = [[False] * cols for _ in range(rows)]
parent = {}


# listing: open
def is_inside(r, c):
    return 0 <= r < rows and 0 <= c < cols


def is_open(r, c):
    return is_inside(r, c) and not wall[r][c]
# end listing


# listing: around
def around(cell):
    """The four neighbours: right, down, left, up."""
    r, c = cell
    return [(r, c + 1), (r + 1, c),
            (r, c - 1), (r - 1, c)]
# end listing


# listing: walk-back
def walk_back():
    if goal != start and goal not in parent:  # @no-path
        return []  # never reached  # @no-path
    cell = goal  # @trail
    path = [cell]  # @trail
    while cell != start:
        cell = parent[cell]  # @hop
        path.append(cell)  # @hop
    return path[::-1]  # reversed  # @end
# end listing


def search():
    # listing: bfs
    queue = deque()
    r, c = start
    mark[r][c] = True  # @start
    queue.append(start)  # @start
    while queue:  # @halt
        cell = queue.popleft()  # @pop @goal
        if cell == goal:  # @goal
            break  # @goal
        for r, c in around(cell):
            if is_open(r, c) and not mark[r][c]:
                mark[r][c] = True  # @push
                parent[r, c] = cell  # @push
                queue.append((r, c))  # @push
    return walk_back()
    # end listing


answer = search()
if answer:
    print(*answer, sep="\n")
else:
    print("no path")
