// {task}

#include <stdio.h>

int main(void) {
    // {size}
    int n;
    scanf("%d", &n);

    // {apples}
    int apple_count, apples[100][2] = {{0}};
    scanf("%d", &apple_count);
    for (int i = 0; i < apple_count; i++) {
        scanf("%d %d", &apples[i][0], &apples[i][1]);
    }

    // {turns}
    int turn_count, turn_second[100] = {0};
    char turn_letter[100] = {0};
    scanf("%d", &turn_count);
    for (int i = 0; i < turn_count; i++) {
        scanf("%d %c", &turn_second[i], &turn_letter[i]);
    }

    int second = 0;
    // {game}

    printf("%d\n", second);
    return 0;
}
