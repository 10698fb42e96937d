"""Scores a round trip: scorer.py CASE ANSWER. The answer names each point once, counted from 0."""

import math
import sys
from pathlib import Path


def main() -> None:
    count, *numbers = map(int, Path(sys.argv[1]).read_text().split())
    points = list(zip(numbers[0::2], numbers[1::2]))
    words = Path(sys.argv[2]).read_text(errors="replace").split()
    if sorted(words) != sorted(map(str, range(count))):
        print(f"The answer must hold each number from 0 to {count - 1} once.")
        print("Score = 0")
        return
    trip = [points[int(word)] for word in words]
    print(f"Score = {round(sum(math.dist(trip[place - 1], point) for place, point in enumerate(trip)))}")


main()
