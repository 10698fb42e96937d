"""Reads a case, and writes a round trip that always goes on to the nearest point. Debug output goes to sys.stderr."""

import math
import sys


def main() -> None:
    count, *numbers = map(int, sys.stdin.read().split())
    points = list(zip(numbers[0::2], numbers[1::2]))
    trip, left = [0], list(range(1, count))
    while left:
        nearest = min(left, key=lambda point: math.dist(points[trip[-1]], points[point]))
        left.remove(nearest)
        trip.append(nearest)
    print(*trip)


main()
