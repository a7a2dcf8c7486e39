// expect: wrong-answer variable-hidden
#include <cstdio>
int n, heading, left[102][102], apple[102][102], down[] = {0, 1, 0, -1}, across[] = {1, 0, -1, 0};
char letters[10200];
void turn(char letter) {
    int quarters = letter == 'D' ? 1 : 3;
    int heading = (::heading + quarters) % 4;
}
int main() {
    int k, row, column, second = 0, length = 1;
    for (scanf("%d %d", &n, &k); k--; apple[row][column] = 1) scanf("%d %d", &row, &column);
    for (scanf("%d", &k); k--; scanf(" %c", letters + row)) scanf("%d", &row);
    left[row = 1][column = 1] = 1;
    while (true) {
        second++;
        row += down[heading];
        column += across[heading];
        if (row < 1 || column < 1 || row > n || column > n || left[row][column] > second - length) break;
        length += apple[row][column];
        apple[row][column] = 0;
        left[row][column] = second + 1;
        if (letters[second]) turn(letters[second]);
    }
    printf("%d\n", second);
}
