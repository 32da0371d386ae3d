// Puts 1 to 9 in the boxes of ___+___=___. Prints each solution, then their number.
// Needs Java 8, or 11 to run it as: java digits.java
import java.util.*;

class Main {
  static List<Integer> boxes = new ArrayList<>();  // the digits written so far
  static boolean[] used = new boolean[10];
  static int sums = 0;

  // The first, second or third number, for i = 0, 1 or 2.
  static int number(int i) {
    return 100 * boxes.get(3 * i) + 10 * boxes.get(3 * i + 1) + boxes.get(3 * i + 2);
  }

  static boolean addsUp() { return number(0) + number(1) == number(2); }

  // Counts the solution, and prints it.
  static void noteSum() {
    sums++;
    System.out.println(number(0) + "+" + number(1) + "=" + number(2));
  }

  // listing: digits
  static void fill() {
    if (boxes.size() == 9) {
      if (addsUp()) noteSum();  // @found
      return;
    }
    for (int digit = 1; digit <= 9; digit++) {
      if (!used[digit]) {
        used[digit] = true;  // @push
        boxes.add(digit);  // @push
        fill();  // @push @halt
        used[digit] = false;  // @pop
        boxes.remove(boxes.size() - 1);  // @pop
      }
    }
  }
  static int countSums() {
    fill();  // all the boxes are empty  // @start
    return sums;  // @end
  }
  // end listing

  public static void main(String[] args) { System.out.println(countSums()); }
}
