# Flood fill. Prints the number of regions: groups of open cells that are joined.
# Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
# Run: python3 regions.py < maze.txt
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
wall = [[symbol in "#1" for symbol in row] for row in grid]
mark = [[False] * cols for _ in range(rows)]


def is_inside(r, c):
    return 0 <= r < rows and 0 <= c < cols


def is_open(r, c):
    return is_inside(r, c) and not wall[r][c]


def around(cell):
    """The four neighbours: right, down, left, up."""
    r, c = cell
    return [(r, c + 1), (r + 1, c),
            (r, c - 1), (r - 1, c)]


def fill(start):
    """Marks every cell that can be reached from this one."""
    r, c = start
    mark[r][c] = True
    stack = [start]
    while stack:
        for r, c in around(stack.pop()):
            if is_open(r, c) and not mark[r][c]:
                mark[r][c] = True
                stack.append((r, c))


def count_regions():
    # listing: regions
    regions = 0
    for r in range(rows):
        for c in range(cols):
            if is_open(r, c) and not mark[r][c]:
                fill((r, c))
                regions += 1
    return regions
    # end listing


print(count_regions())
