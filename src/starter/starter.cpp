// {task}

#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
    // {size}
    int n;
    cin >> n;

    // {apples}
    int appleCount;
    cin >> appleCount;
    vector<pair<int, int>> apples(appleCount);
    for (int i = 0; i < appleCount; i++) {
        cin >> apples[i].first >> apples[i].second;
    }

    // {turns}
    int turnCount;
    cin >> turnCount;
    vector<pair<int, char>> turns(turnCount);
    for (int i = 0; i < turnCount; i++) {
        cin >> turns[i].first >> turns[i].second;
    }

    int second = 0;
    // {game}

    cout << second << '\n';
    return 0;
}
