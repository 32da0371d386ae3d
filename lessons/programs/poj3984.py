# POJ 3984: a shortest path across a 5x5 maze of 0s and 1s, a cell a line.
# Run: python3 poj3984.py < maze.txt
import sys
from collections import deque

N = 5
words = sys.stdin.read().split()
if len(words) != N * N:
    sys.exit("Give 25 numbers, each 0 or 1.")
wall = [[words[r * N + c] == "1" for c in range(N)] for r in range(N)]
start, goal = (0, 0), (N - 1, N - 1)
parent = {start: None}  # a cell is marked if it is in here


# listing: list-recursively
def print_path_to(cell):
    if cell != start:
        print_path_to(parent[cell])
    print(cell)


def print_path():
    if goal not in parent:  # @no-path
        print("no path")  # @no-path
    else:
        print_path_to(goal)  # @end
# end listing


queue = deque([start])
while queue:
    cell = queue.popleft()
    if cell == goal:
        break
    for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
        r, c = cell[0] + down, cell[1] + right
        if not (0 <= r < N and 0 <= c < N):
            continue
        if not wall[r][c] and (r, c) not in parent:
            parent[r, c] = cell
            queue.append((r, c))
print_path()
