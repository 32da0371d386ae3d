# A* search. Prints a cheapest path, a cell a line, or "no path".
# Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
# Among . and #, a digit is the cost of entering its cell.
# Run: python3 a_star.py < maze.txt
import sys
from heapq import heappop, heappush
from itertools import count
from math import inf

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
walls = "1" if set(text) <= set("01SG") else "#0"
wall = [[symbol in walls for symbol in row] for row in grid]
price = [[int(s) if s in "123456789" else 1 for s in row] for row in grid]
cost = {}  # of the cheapest way to each cell so far
tickets = count()
parent = {}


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


# listing: estimate
def estimate(r, c):
    """The moves to the goal if there were no walls."""
    return abs(r - goal[0]) + abs(c - goal[1])
# end listing


def entry(r, c, left):
    """Sorts by cost + left, then by left, then by which came first."""
    return cost[r, c] + left, left, next(tickets), cost[r, c], (r, c)


def search():
    heap = []
    # listing: a-star
    r, c = start
    cost[start] = 0  # @start
    heappush(heap, entry(r, c, estimate(r, c)))  # @start
    while heap:  # @halt
        *_, paid, cell = heappop(heap)  # @pop @goal
        if paid > cost[cell]:
            continue  # a stale entry
        if cell == goal:  # @goal
            break  # @goal
        for r, c in around(cell):
            if not is_open(r, c):
                continue
            new_cost = paid + price[r][c]
            if new_cost < cost.get((r, c), inf):  # @push @cheaper
                cost[r, c] = new_cost  # @push @cheaper
                parent[r, c] = cell  # @push @cheaper
                h = estimate(r, c)  # @push @cheaper
                heappush(heap, entry(r, c, h))  # @push @cheaper
    return walk_back()
    # end listing


answer = search()
if answer:
    print(*answer, sep="\n")
else:
    print("no path")
