"""A next cell that is tested before it is kept, a list of turns with an index, and a function."""


def play():
    y, x = 0, 0
    way = 0
    time = 0
    made = 0
    snake = [(0, 0)]
    while True:
        time += 1
        ny = y + dy[way]
        nx = x + dx[way]
        if ny < 0 or nx < 0 or ny >= n or nx >= n:
            return time
        if (ny, nx) in snake:
            return time
        if apple[ny][nx] == 1:
            apple[ny][nx] = 0
        else:
            snake.pop(0)
        snake.append((ny, nx))
        if made < count and turns[made][0] == time:
            if turns[made][1] == "D":
                way = (way + 1) % 4
            else:
                way = (way + 3) % 4
            made += 1
        y = ny
        x = nx


dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]
n = int(input())
apple = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    apple[a - 1][b - 1] = 1
count = int(input())
turns = []
for _ in range(count):
    second, side = input().split()
    turns.append((int(second), side))
print(play())
