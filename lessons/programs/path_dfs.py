# Path DFS. Prints a path, a cell a line, or "no path".
# Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
# Run: python3 path_dfs.py < maze.txt
import sys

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


# listing: open
def is_inside(r, c):
    return 0 <= r < rows and 0 <= c < cols


def is_open(r, c):
    return is_inside(r, c) and not wall[r][c]
# end listing


def around(cell):
    """The four neighbours: up, right, down, left."""
    r, c = cell
    return [(r - 1, c), (r, c + 1),
            (r + 1, c), (r, c - 1)]


def search():
    # listing: path-dfs
    stack = []
    r, c = start
    mark[r][c] = True  # @start
    stack.append(start)  # @start
    while stack:  # @halt
        cell = stack[-1]
        if cell == goal:  # @end
            return stack  # @end
        for r, c in around(cell):
            if is_open(r, c) and not mark[r][c]:
                mark[r][c] = True  # @push
                stack.append((r, c))  # @push
                break
        else:  # the loop met no break
            stack.pop()  # a dead end  # @pop
    return []  # no path  # @no-path
    # end listing


answer = search()
if answer:
    print(*answer, sep="\n")
else:
    print("no path")
