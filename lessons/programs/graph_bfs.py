# BFS on any graph. Prints the nodes of a shortest path, or "no path".
# Input: "nodes start goal", then a line for each node, from node 0:
# the number of its neighbours, and then those neighbours.
# Run: python3 graph_bfs.py < graph.txt
import sys
from collections import deque

words = iter(sys.stdin.read().split())


def read_number(limit=sys.maxsize):
    word = next(words, "")
    if not word.isdigit() or int(word) >= limit:
        sys.exit("Give the number of nodes, the start and the goal, then each node's list.")
    return int(word)


nodes = read_number()
start, goal = read_number(nodes), read_number(nodes)
adjacent = []
for _ in range(nodes):
    count = read_number()
    adjacent.append([read_number(nodes) for _ in range(count)])
mark = [False] * nodes
parent = {}


def walk_back():
    if not mark[goal]:
        return []
    path = [goal]
    while path[-1] != start:
        path.append(parent[path[-1]])
    return path[::-1]


def search():
    # listing: graph-bfs
    queue = deque()
    mark[start] = True
    queue.append(start)
    while queue:
        node = queue.popleft()
        if node == goal:
            break
        for to in adjacent[node]:
            if not mark[to]:
                mark[to] = True
                parent[to] = node
                queue.append(to)
    return walk_back()
    # end listing


answer = search()
if answer:
    print(*answer)
else:
    print("no path")
