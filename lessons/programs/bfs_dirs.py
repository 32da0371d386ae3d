# BFS that stores directions. Prints a shortest path, or "no path".
# Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
# Run: python3 bfs_dirs.py < maze.txt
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
came = {}  # the direction of the move into each cell
moves = {start: 0}


# listing: open
def is_inside(r, c):
    return 0 <= r < rows and 0 <= c < cols


def is_open(r, c):
    return is_inside(r, c) and not wall[r][c]
# end listing


WAYS = {"R": (0, 1), "L": (0, -1), "D": (1, 0), "U": (-1, 0)}
OPPOSITE = {"R": "L", "L": "R", "D": "U", "U": "D"}


def step(cell, way):
    down, right = WAYS[way]
    return cell[0] + down, cell[1] + right


# listing: retrace
def retrace():
    cell = goal  # @trail
    path = [cell]  # @trail
    for _ in range(moves[goal]):
        way = came[cell]  # @hop
        cell = step(cell, OPPOSITE[way])  # @hop
        path.append(cell)  # @hop
    return path[::-1]  # reversed  # @end
# end listing


def search():
    # listing: bfs-dirs
    queue = deque()
    r, c = start
    mark[r][c] = True  # @start
    queue.append(start)  # @start
    while queue:  # @halt
        cell = queue.popleft()  # @pop @goal
        if cell == goal:  # @goal
            return retrace()  # @goal
        for way in "RLDU":
            r, c = step(cell, way)
            if is_open(r, c) and not mark[r][c]:
                mark[r][c] = True  # @push
                came[r, c] = way  # @push
                moves[r, c] = moves[cell] + 1  # @push
                queue.append((r, c))  # @push
    return []  # no path  # @no-path
    # end listing


answer = search()
if answer:
    print(*answer, sep="\n")
else:
    print("no path")
