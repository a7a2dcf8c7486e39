# {task}

# {size}
n = int(input())

# {apples}
apples = []
for _ in range(int(input())):
    apple_row, apple_column = map(int, input().split())
    apples.append((apple_row, apple_column))

# {turns}
turns = []
for _ in range(int(input())):
    when, letter = input().split()
    turns.append((int(when), letter))

second = 0
# {game}

print(second)
