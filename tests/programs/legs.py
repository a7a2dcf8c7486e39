"""A loop for each turn, and one more for the last leg. The apples have a grid of their own."""

n = int(input())
apple = [[0] * (n + 1) for _ in range(n + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    apple[a][b] = 1
dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]
snake = [(1, 1)]
y, x = 1, 1
way = 0
time = 0
over = False
for _ in range(int(input())):
    until, side = input().split()
    while time < int(until):
        time += 1
        ny = y + dy[way]
        nx = x + dx[way]
        if ny < 1 or nx < 1 or ny > n or nx > n or (ny, nx) in snake:
            over = True
            break
        snake.append((ny, nx))
        if apple[ny][nx] == 1:
            apple[ny][nx] = 0
        else:
            snake.pop(0)
        y = ny
        x = nx
    if over:
        break
    if side == "D":
        way = (way + 1) % 4
    else:
        way = (way + 3) % 4
if not over:
    while True:
        time += 1
        ny = y + dy[way]
        nx = x + dx[way]
        if ny < 1 or nx < 1 or ny > n or nx > n or (ny, nx) in snake:
            break
        snake.append((ny, nx))
        if apple[ny][nx] == 1:
            apple[ny][nx] = 0
        else:
            snake.pop(0)
        y = ny
        x = nx
print(time)
