/* Goes before a learner's C or C++ that is called by a harness. */

/* It is weak, so a runtime that must know the sizes of arrays can have its own. */
__attribute__((weak)) void *tempter_allocate(unsigned long bytes) {
  return __builtin_malloc(bytes);
}

#ifdef __cplusplus
#include <new>
#include <type_traits>
#include <utility>

namespace tempter_harness {

/* `(call(), Nothing())` is the call's result, or a Nothing if it is void. */
struct Nothing {};
template <class T> const T &operator,(const T &result, Nothing) { return result; }

/* Of the overloads of `give_as` that suit a type, the one with the highest rank is chosen. */
template <int level> struct Rank : Rank<level - 1> {};
template <> struct Rank<0> {};

template <class T> void give_type() { tempter_give_type(__PRETTY_FUNCTION__); }

/* Writes any value as JSON. */
template <class T> void give(const T &value) { give_as(value, Rank<4>()); }

inline void give(Nothing) { tempter_give_null(); }
inline void give(bool truth) { tempter_give_truth(truth); }
inline void give(char letter) { tempter_give_char(letter); }
inline void give(char *text) { tempter_give_string(text); }
inline void give(const char *text) { tempter_give_string(text); }

template <class T>
typename std::enable_if<std::is_arithmetic<T>::value>::type
give_as(const T &number, Rank<4>) {
  if (std::is_floating_point<T>::value) {
    tempter_give_real(number);
  } else if (sizeof(T) > sizeof(long long)) {
    give_type<T>();
  } else if (std::is_signed<T>::value) {
    tempter_give_signed(number);
  } else {
    tempter_give_unsigned(number);
  }
}

/* A string. */
template <class T>
typename std::enable_if<std::is_same<typename T::traits_type::char_type, char>::value>::type
give_as(const T &text, Rank<3>) {
  tempter_give_bytes(text.data(), text.size());
}

/* A container. The cast turns a bit of a `vector<bool>` into a `bool`. */
template <class T, class Item = typename T::value_type>
auto give_as(const T &items, Rank<2>) -> decltype(void(items.begin())) {
  tempter_give_open();
  for (const auto &item : items) give(static_cast<const Item &>(item));
  tempter_give_close();
}

template <class T, std::size_t count> void give_parts(const T &, Rank<0>) {}

/* The first `count` parts of a pair or a tuple. */
template <class T, std::size_t count, class = typename std::enable_if<count != 0>::type>
void give_parts(const T &parts, Rank<1>) {
  using std::get;
  give_parts<T, count - 1>(parts, Rank<1>());
  give(get<count - 1>(parts));
}

template <class T, std::size_t count = std::tuple_size<T>::value>
void give_as(const T &parts, Rank<1>) {
  tempter_give_open();
  give_parts<T, count>(parts, Rank<1>());
  tempter_give_close();
}

template <class T> void give_as(const T &, Rank<0>) { give_type<T>(); }

template <class T> void give_as(T *pointer, Rank<1>) {
  if (pointer) {
    give_type<T *>();
  } else {
    tempter_give_null();
  }
}

}  // namespace tempter_harness

using namespace std;
#endif

/* The program's `main` is the one in exchange.c. */
#define main tempter_own_main
