// BFS on any graph. Prints the nodes of a shortest path, or "no path".
// Input: "nodes start goal", then a line for each node, from node 0:
// the number of its neighbours, and then those neighbours.
// Needs C++11. Run: g++ -o graph_bfs graph_bfs.cpp && ./graph_bfs < graph.txt
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int nodes, start, goal;
vector<vector<int>> adjacent;
vector<bool> mark;
vector<int> parent;

bool readNode(int &node) { return cin >> node && 0 <= node && node < nodes; }

bool readGraph() {
  if (!(cin >> nodes) || !readNode(start) || !readNode(goal)) return false;
  for (int node = 0; node < nodes; node++) {
    int count, to;
    if (!(cin >> count)) return false;
    adjacent.push_back({});
    for (int i = 0; i < count; i++) {
      if (!readNode(to)) return false;
      adjacent[node].push_back(to);
    }
  }
  mark.resize(nodes);
  parent.resize(nodes);
  return true;
}

vector<int> walkBack() {
  if (!mark[goal]) return {};
  vector<int> path = {goal};
  while (path.back() != start) path.push_back(parent[path.back()]);
  reverse(path.begin(), path.end());
  return path;
}

vector<int> search() {
  // listing: graph-bfs
  queue<int> waiting;
  mark[start] = true;
  waiting.push(start);
  while (!waiting.empty()) {
    int node = waiting.front();
    waiting.pop();
    if (node == goal) break;
    for (int to : adjacent[node]) {
      if (!mark[to]) {
        mark[to] = true;
        parent[to] = node;
        waiting.push(to);
      }
    }
  }
  return walkBack();
  // end listing
}

int main() {
  if (!readGraph()) {
    cerr << "Give the number of nodes, the start and the goal, then each node's list.\n";
    return 1;
  }
  vector<int> path = search();
  if (path.empty()) cout << "no path\n";
  for (int node : path) cout << node << (node == goal ? "\n" : " ");
}
