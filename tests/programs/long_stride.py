"""Wrong: a draft with no body, that never turns and strides as far as the snake is long."""

n = int(input())
apple = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    apple[a - 1][b - 1] = 1
turns = {}
for _ in range(int(input())):
    second, side = input().split()
    turns[int(second)] = side
dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]
y, x = 0, 0
way = 0
length = 1
time = 0
while True:
    time += 1
    y += dy[way] * length
    x += dx[way] * length
    if y < 0 or x < 0 or y >= n or x >= n:
        break
    if apple[y][x] == 1:
        length += 1
    if time in turns:
        way = way + 1 if turns[time] == "D" else way - 1
        way %= 1
print(time)
