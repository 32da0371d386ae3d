# Backtracking. Prints every path, one to a line, and then their number.
# Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
# Run: python3 backtrack.py < maze.txt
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
path = []  # the cells whose calls are in progress
paths = 0


# listing: open
def is_inside(r, c):
    return 0 <= r < rows and 0 <= c < cols


def is_open(r, c):
    return is_inside(r, c) and not wall[r][c]
# end listing


def around(cell):
    """The four neighbours: right, down, left, up."""
    r, c = cell
    return [(r, c + 1), (r + 1, c),
            (r, c - 1), (r - 1, c)]


def note_path():
    """Counts the path, and prints it."""
    global paths
    paths += 1
    print(*path, sep="->")


# listing: backtrack
def explore(cell):
    if cell == goal:  # @found
        note_path()  # @found
        return
    for r, c in around(cell):
        if is_open(r, c) and not mark[r][c]:
            mark[r][c] = True  # @push
            path.append((r, c))  # @push
            explore((r, c))  # @push @halt
            mark[r][c] = False  # @pop
            path.pop()  # @pop


def count_paths():
    r, c = start
    mark[r][c] = True  # @start
    path.append(start)  # @start
    explore(start)  # @start
    return paths  # @end @no-path
# end listing


sys.setrecursionlimit(10_000)  # Python stops at 1,000 calls unless told
print(count_paths())
