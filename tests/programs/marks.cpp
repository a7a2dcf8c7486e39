// One board for apples and body, and a function that plays a second.
#include <iostream>
#include <queue>
using namespace std;

int n, board[102][102], row = 1, column = 1, way, second;
int down[] = {0, 1, 0, -1}, across[] = {1, 0, -1, 0};
queue<pair<int, int>> body;
queue<pair<int, char>> turns;

bool step() {
    second++;
    row += down[way];
    column += across[way];
    if (row < 1 || column < 1 || row > n || column > n) return false;
    if (board[row][column] == 2) return false;
    if (board[row][column] != 1) {
        board[body.front().first][body.front().second] = 0;
        body.pop();
    }
    body.push({row, column});
    board[row][column] = 2;
    return true;
}

int main() {
    int count, x, y;
    char side;
    for (cin >> n >> count; count-- && cin >> x >> y;) board[x][y] = 1;
    for (cin >> count; count-- && cin >> x >> side;) turns.push({x, side});
    body.push({1, 1});
    board[1][1] = 2;
    while (step()) {
        if (!turns.empty() && turns.front().first == second) {
            way = (way + (turns.front().second == 'D' ? 1 : 3)) % 4;
            turns.pop();
        }
    }
    cout << second << "\n";
}
