# Puts 1 to 9 in the boxes of ___+___=___. Prints each solution, then their number.
# Run: python3 digits.py
boxes = []  # the digits written so far
used = [False] * 10
sums = 0


def number(i):
    """The first, second or third number, for i = 0, 1 or 2."""
    return 100 * boxes[3 * i] + 10 * boxes[3 * i + 1] + boxes[3 * i + 2]


def adds_up():
    return number(0) + number(1) == number(2)


def note_sum():
    """Counts the solution, and prints it."""
    global sums
    sums += 1
    print(f"{number(0)}+{number(1)}={number(2)}")


# listing: digits
def fill():
    if len(boxes) == 9:
        if adds_up():  # @found
            note_sum()  # @found
        return
    for digit in range(1, 10):
        if not used[digit]:
            used[digit] = True  # @push
            boxes.append(digit)  # @push
            fill()  # @push @halt
            used[digit] = False  # @pop
            boxes.pop()  # @pop


def count_sums():
    fill()  # all the boxes are empty  # @start
    return sums  # @end
# end listing


print(count_sums())
