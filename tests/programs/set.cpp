// The body is kept twice: in order in a deque, and for the search in a set.
#include <deque>
#include <iostream>
#include <map>
#include <set>
using namespace std;

int n, apple[100][100];
map<int, char> turns;
deque<pair<int, int>> snake;
set<pair<int, int>> taken;

bool hits(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= n) return true;
    return taken.find({r, c}) != taken.end();
}

int main() {
    int count, way = 0, second = 0;
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    cin >> n >> count;
    for (int i = 0, r, c; i < count; i++) {
        cin >> r >> c;
        apple[r - 1][c - 1] = 1;
    }
    cin >> count;
    for (int i = 0, x; i < count; i++) {
        cin >> x;
        cin >> turns[x];
    }
    snake.push_front({0, 0});
    taken.insert({0, 0});
    while (true) {
        second++;
        int r = snake.front().first + dr[way], c = snake.front().second + dc[way];
        if (hits(r, c)) break;
        snake.push_front({r, c});
        taken.insert({r, c});
        if (apple[r][c] == 1) {
            apple[r][c] = 0;
        } else {
            taken.erase(snake.back());
            snake.pop_back();
        }
        if (turns.count(second)) way = (way + (turns[second] == 'D' ? 1 : 3)) % 4;
    }
    cout << second << '\n';
}
