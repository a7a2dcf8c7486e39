// What is compiled ahead: the library, and those of its templates that solutions use most.
#include <bits/stdc++.h>

namespace baem_ahead {

template <class List, class Item> void use_list(List list, Item item) {
    list.push_back(item), list.push_back(Item()), list.pop_back(), list.erase(list.begin());
    item = list.front(), item = list.back(), item = list[0];
    for (auto &each : list) item = each;
}

template <class Item> void use(Item item) {
    std::deque<Item> deque;
    std::queue<Item> queue;
    deque.push_front(item), deque.push_front(Item()), deque.pop_front();
    queue.push(item), queue.push(Item()), queue.pop(), item = queue.front();
    use_list(deque, item), use_list(std::vector<Item>(1, item), item);
}

inline void use_all(int number, char letter, std::string text) {
    use(number), use(std::make_pair(number, number)), use(std::make_pair(number, letter));
    std::vector<std::vector<int>> grid(1, std::vector<int>(1, 0));
    std::map<int, char> turns;
    std::set<std::pair<int, int>> cells;
    cells.insert({0, 0}), cells.erase({0, 0});
    std::cin >> grid[0][0] >> turns[number] >> text;
    std::cout << turns.count(number) << "\n" << letter << (text == "D") << std::endl;
}

}  // namespace baem_ahead
