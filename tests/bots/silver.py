"""A one-pod bot from the Silver league. With `numbers` it reads as C++'s `cin` does, ignoring line ends."""

import os
import sys

if sys.argv[1:] == ["numbers"]:
    numbers = []
    while chunk := os.read(0, 4096):
        numbers += chunk.split()
        turns, answer = len(numbers) // 8, b""
        for _ in range(turns):
            answer += b"%s %s 80\n" % (numbers[2], numbers[3])
            del numbers[:8]
        os.write(1, answer)
else:
    while True:
        x, y, goal_x, goal_y, distance, angle = map(int, input().split())
        enemy_x, enemy_y = map(int, input().split())
        print(goal_x, goal_y, 80, flush=True)
