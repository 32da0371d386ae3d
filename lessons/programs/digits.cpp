// Puts 1 to 9 in the boxes of ___+___=___. Prints each solution, then their number.
// Needs C++11. Run: g++ -o digits digits.cpp && ./digits
#include <iostream>
#include <vector>
using namespace std;

vector<int> boxes;  // the digits written so far
bool used[10];
int sums = 0;

// The first, second or third number, for i = 0, 1 or 2.
int number(int i) {
  return 100 * boxes[3 * i] + 10 * boxes[3 * i + 1] + boxes[3 * i + 2];
}

bool addsUp() { return number(0) + number(1) == number(2); }

// Counts the solution, and prints it.
void noteSum() {
  sums++;
  cout << number(0) << "+" << number(1) << "=" << number(2) << "\n";
}

// listing: digits
void fill() {
  if (boxes.size() == 9) {
    if (addsUp()) noteSum();  // @found
    return;
  }
  for (int digit = 1; digit <= 9; digit++) {
    if (!used[digit]) {
      used[digit] = true;  // @push
      boxes.push_back(digit);  // @push
      fill();  // @push @halt
      used[digit] = false;  // @pop
      boxes.pop_back();  // @pop
    }
  }
}
int countSums() {
  fill();  // all the boxes are empty  // @start
  return sums;  // @end
}
// end listing

int main() { cout << countSums() << "\n"; }
