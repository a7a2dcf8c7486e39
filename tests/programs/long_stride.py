"""Wrong: a draft with no body, whose head goes as many cells as the snake is long."""

n = int(input())
board = [[0] * n for _ in range(n)]
dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]
for _ in range(int(input())):
    y, x = map(int, input().split())
    board[y - 1][x - 1] = 1
turns = []
for _ in range(int(input())):
    second, side = input().split()
    turns.append([int(second), side])
x, y = 0, 0
way = 0
length = 1
count = 0
wait, side = turns.pop(0)
wait -= 1
while True:
    if wait == 0:
        way = (way + 1) % 4 if side == "D" else (way + 3) % 4
    if wait == 0 and turns:
        wait, side = turns.pop(0)
        continue
    if not (0 <= x + dx[way] < n and 0 <= y + dy[way] < n):
        break
    if board[y + dy[way]][x + dx[way]] == 1:
        length += 1
    x = x + dx[way] * length
    y = y + dy[way] * length
    count += 1
    wait -= 1
print(count)
