// Writes what the probes in a C or C++ program see. ../probes.rs describes the lines.
//
// It includes no C++ header: that would bring in names, such as `map` or `time`, that the program
// may have taken for its own. So containers are told by what they can do.
#include <stdio.h>

// No template takes an array whose size is not known when compiling.
#define BAEM_COUNT(array) (sizeof array / sizeof array[0])
#define BAEM_ROW(name) baem_recorder::grid(&name[0], 0, BAEM_COUNT(name))
#define BAEM_GRID(name) baem_recorder::grid(&name[0][0], BAEM_COUNT(name), BAEM_COUNT(name[0]))

namespace baem_recorder {

const int SETTINGS[] = {0, 0, 0, 0, 0, 0};
const int WIDTH = SETTINGS[0], INNER_WIDTH = SETTINGS[1], OFTEN = SETTINGS[2];
const int MOST_PROBES = SETTINGS[3], MOST_LETTERS = SETTINGS[4], RESUME = SETTINGS[5], KEPT = 6;
const int MOST_PLACES = 1 << 14, MOST_VARIABLES = 500;
const char *const MORE = "[\"?\",\"\\u2026\"]";

// The latest arrays that `new` has made. A pointer to one is written as that array.
const int MOST_BLOCKS = 512;
static struct Block {
    const void *start;
    size_t size;
} blocks[MOST_BLOCKS];
static unsigned block_count;

static int visits[MOST_PLACES], probes, letters, kept, missed;

// What each variable was last seen to be.
static struct Seen {
    const char *key;
    char *text;
} seen[MOST_VARIABLES];

// The value that is being written. A tab stands between its own items, so that they can be compared.
static char text[1 << 20], *end;
static int depth;

static void put(const char *piece) {
    while (*piece && end < text + sizeof text - 1) *end++ = *piece++;
}
static void put_number(long long number) {
    char digits[24] = {number >= 0 && number < 10 ? char('0' + number) : '\0'};
    if (!digits[0]) snprintf(digits, sizeof digits, "%lld", number);
    put(digits);
}
static void put_text(const char *letters, unsigned long long count) {
    put("\"");
    for (unsigned at = 0; at < count && at < 80; ++at) {
        char c = letters[at], plain[2] = {c < ' ' || c > '~' || c == '"' || c == '\\' ? '?' : c};
        put(plain);
    }
    put("\"");
}

// Of the overloads that fit a value, the one with the highest rank writes it.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> void put_item(const T &value) {
    put(depth ? "," : "\t"), ++depth, put_value(value, Rank<5>()), --depth;
}
template <class Iterator> void put_group(const char *opening, Iterator item, Iterator last) {
    put(opening);
    for (int room = depth ? INNER_WIDTH : WIDTH; room && item != last; --room, ++item) put_item(*item);
    if (item != last) put(depth ? "," : "\t"), put(MORE);
    put("]");
}
// A board has many cells, and nothing here is optimised.
inline void put_group(const char *opening, const int *item, const int *last) {
    const char comma = depth ? ',' : '\t';
    put(opening);
    for (int room = depth ? INNER_WIDTH : WIDTH; room && item != last; --room, ++item) {
        if (end > text + sizeof text - 4) return put("....");
        *end++ = comma;
        if (unsigned(*item) < 10) *end++ = char('0' + *item);
        else put_number(*item);
    }
    if (item != last) put(depth ? "," : "\t"), put(MORE);
    put("]");
}
// What is inside an object is as wide as a variable would be.
template <class T> void field(const char *name, const T &value) {
    put(",\""), put(name), put("\","), put_value(value, Rank<5>());
}

template <class T> struct Grid {
    const T *cells;
    // With no rows, it is one row.
    unsigned long long rows, columns;
};
template <class T> Grid<T> grid(const T *cells, unsigned long long rows, unsigned long long columns) {
    return {cells, rows, columns};
}

// A queue or a stack shows its items only to its heirs.
template <class Adaptor> struct Heir : Adaptor {
    static const typename Adaptor::container_type &items(const Adaptor &adaptor) {
        return adaptor.*&Heir::c;
    }
};

// Makes `get<0>(tuple)` parse as a call.
template <int> void get();

template <class T> void put_value(const T &, Rank<0>) { put("null"); }
template <class T> auto put_value(const T &number, Rank<1>) -> decltype(void(number % 2)) {
    put_number((long long)number);
}
template <template <class...> class Tuple, class A, class B, class... Rest>
auto put_value(const Tuple<A, B, Rest...> &tuple, Rank<1>) -> decltype(void(get<1>(tuple))) {
    put("[\"t\""), put_item(get<0>(tuple)), put_item(get<1>(tuple));
    if (sizeof...(Rest)) put_item(get<1 + !!sizeof...(Rest)>(tuple));
    put("]");
}
template <class T> auto put_value(const T &list, Rank<2>) -> decltype(void(list.begin())) {
    put_group("[\"l\"", list.begin(), list.end());
}
template <class T> auto put_value(const T &list, Rank<3>) -> decltype(void(list.data())) {
    put_group("[\"l\"", list.data(), list.data() + list.size());
}
template <class T, typename T::key_type * = nullptr> void put_value(const T &set, Rank<3>) {
    put_group("[\"s\"", set.begin(), set.end());
}
template <class T, typename T::container_type * = nullptr> void put_value(const T &queue, Rank<3>) {
    put_group("[\"l\"", Heir<T>::items(queue).begin(), Heir<T>::items(queue).end());
}
template <class T, typename T::mapped_type * = nullptr> void put_value(const T &map, Rank<4>) {
    put("[\"m\"");
    for (auto &entry : map) put_item(entry.first), put_item(entry.second);
    put("]");
}
template <class T> auto put_value(const T &string, Rank<4>) -> decltype(void(string.c_str())) {
    put_text(string.c_str(), string.size());
}
template <class T> auto put_value(const T &pair, Rank<4>) -> decltype(void(pair.second)) {
    put("[\"o\""), field("first", pair.first), field("second", pair.second), put("]");
}
template <class T, size_t N> void put_value(const T (&array)[N], Rank<5>) {
    put_group("[\"l\"", array + 0, array + N);
}
template <class T> auto put_value(T *const &array, Rank<2>) -> decltype(void(sizeof(T))) {
    for (const Block &block : blocks) {
        if (!array || block.start != array) continue;
        return put_group("[\"l\"", (const T *)array, (const T *)array + block.size / sizeof(T));
    }
    put("null");
}
template <class T> void put_value(const Grid<T> &grid, Rank<5>) {
    if (!grid.rows) return put_group("[\"l\"", grid.cells, grid.cells + grid.columns);
    put("[\"l\"");
    for (int row = 0; row < (int)grid.rows && row < WIDTH; ++row) {
        put_item(Grid<T>{grid.cells + row * grid.columns, 0, grid.columns});
    }
    put("]");
}
template <class T> auto put_value(const T &object, Rank<5>) -> decltype(object.baem_fields()) {
    put("[\"o\""), object.baem_fields(), put("]");
}
// These take no value that only converts to their type.
template <class, class> struct Same;
template <class T> struct Same<T, T> { typedef void Yes; };
template <class T> typename Same<T, bool>::Yes put_value(const T &truth, Rank<5>) {
    // One that was never set may hold any byte.
    put(*(const char *)&truth ? "true" : "false");
}
// An `enum class` has no remainder.
template <class T, class = typename Same<Rank<__is_enum(T)>, Rank<1>>::Yes>
void put_value(const T &choice, Rank<2>) {
    put_number((long long)choice);
}
template <class T> typename Same<T, char>::Yes put_value(const T &letter, Rank<5>) {
    letter < ' ' ? put_number(letter) : put_text(&letter, 1);
}

static int count_tabs(const char *text) {
    int tabs = 0;
    for (; (text = __builtin_strchr(text, '\t')); ++text) ++tabs;
    return tabs;
}

// Reports the value that was just written, if it is new. Of a long list, only the new items.
static void report(const char *key) {
    Seen *slot = seen;
    while (slot->key && __builtin_strcmp(slot->key, key) && slot < seen + MOST_VARIABLES - 1) ++slot;
    *end = 0;
    if (end == text + sizeof text - 1 || (slot->key && !__builtin_strcmp(slot->text, text))) return;
    int tabs = text[2] == 'l' ? count_tabs(text) : 0;
    if (slot->key && tabs > 16 && tabs == count_tabs(slot->text)) {
        const char *old = slot->text + 5, *item = text + 5;
        for (int at = 0; at < tabs; ++at) {
            int old_length = __builtin_strcspn(old, "\t"), length = __builtin_strcspn(item, "\t");
            if (length != old_length || __builtin_memcmp(old, item, length)) {
                // The last item has the list's own bracket behind it.
                letters += fprintf(stderr, ",[\"%s\",%d,%.*s]", key, at, length - (at + 1 == tabs), item);
            }
            old += old_length + 1, item += length + 1;
        }
    } else {
        letters += fprintf(stderr, ",[\"%s\",%s]", key, text);
    }
    slot->key = key, slot->text = (char *)__builtin_realloc(slot->text, end - text + 1);
    __builtin_strcpy(slot->text, text);
}

template <class T> void see(const char *key, const T &value) {
    end = text, put_value(value, Rank<5>()), report(key);
}

// The library's `exit`, without the header that has it.
#define BAEM_TEXT(word) #word
#define BAEM_SYMBOL(prefix) BAEM_TEXT(prefix) "exit"
void leave(int) __asm__(BAEM_SYMBOL(__USER_LABEL_PREFIX__));

// Defined behind the program, where it is known whether there is a `cout`.
void flush_cout();

// Opens a line, unless its statement has run too often.
static bool skips(int place) {
    if (++probes > MOST_PROBES || letters > MOST_LETTERS) fputs("\036[]\n", stderr), leave(0);
    bool is_kept = false;
    for (unsigned at = KEPT; at < BAEM_COUNT(SETTINGS); ++at) is_kept |= SETTINGS[at] == place;
    if (is_kept && ++kept == RESUME) __builtin_memset(visits, 0, sizeof visits);
    if (!is_kept && ++visits[place] > OFTEN) return (missed = 1);
    flush_cout(), fputc('\036', stdout), fflush(stdout);
    fprintf(stderr, "\036[%d,%d", place, missed);
    return (missed = 0);
}

static bool done() { return fputs("]\n", stderr) >= 0; }

// C takes the result of `malloc` for any pointer.
struct Pointer {
    void *address;
    template <class T> operator T *() const { return (T *)address; }
};

}  // namespace baem_recorder

void *operator new[](size_t size) {
    using namespace baem_recorder;
    void *start = __builtin_malloc(size);
    blocks[block_count++ % MOST_BLOCKS] = {start, size};
    return start;
}
void operator delete[](void *start) noexcept {
    for (auto &block : baem_recorder::blocks) {
        if (block.start == start) block.start = nullptr;
    }
    __builtin_free(start);
}
void operator delete[](void *start, size_t) noexcept { operator delete[](start); }
