// Wrong: a turn that was made up stands in for the last leg, and only a long game gets to it.
#include <deque>
#include <iostream>
#include <vector>
using namespace std;

int n, apple[102][102], taken[102][102];
int down[] = {0, 1, 0, -1}, across[] = {1, 0, -1, 0};
vector<pair<int, char>> turns;
deque<pair<int, int>> body;

int main() {
    int count, x, y, row = 1, column = 1, way = 0, second = 0;
    char side;
    for (cin >> n >> count; count-- && cin >> x >> y;) apple[x][y] = 1;
    for (cin >> count; count-- && cin >> x >> side;) turns.push_back({x, side});
    turns.push_back({1010, 'D'});
    body.push_back({1, 1});
    taken[1][1] = 1;
    bool over = false;
    for (auto turn : turns) {
        while (second < turn.first) {
            second++;
            row += down[way];
            column += across[way];
            if (row < 1 || column < 1 || row > n || column > n || taken[row][column]) {
                over = true;
                break;
            }
            if (apple[row][column]) {
                apple[row][column] = 0;
            } else {
                taken[body.front().first][body.front().second] = 0;
                body.pop_front();
            }
            body.push_back({row, column});
            taken[row][column] = 1;
        }
        if (over) break;
        way = (way + (turn.second == 'D' ? 1 : 3)) % 4;
    }
    cout << second << "\n";
}
