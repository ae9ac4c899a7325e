/* The hooks that are put into a copy of a learner's C or C++. It includes no header, as
   that could clash with one of the learner's names. src/record/words.rs describes what they write. */
#ifdef __cplusplus
extern "C" {
#endif
void tempter_line(int site);
int tempter_enter(int site);
void tempter_leave(int *site);
void tempter_whole(int variable, long long number);
void tempter_truth(int variable, int value);
/* Any other value is made of pieces, and is then written. */
void tempter_number(long long number);
void tempter_real(double number);
void tempter_letter(char letter);
void tempter_text(const char *text);
void tempter_write(int variable);
#ifdef __cplusplus
}
#endif

#define TEMPTER_ENTER(site) \
  int tempter_call __attribute__((cleanup(tempter_leave))) = tempter_enter(site)

#ifndef __cplusplus
static void tempter_symbol(int variable, char value) {
  tempter_text("'"), tempter_letter(value), tempter_text("'");
  tempter_write(variable);
}
static void tempter_fraction(int variable, double value) {
  tempter_real(value);
  tempter_write(variable);
}
static void tempter_unknown(int variable, ...) {}

#define tempter_value(variable, value)                                                   \
  _Generic((value), _Bool: tempter_truth, char: tempter_symbol, float: tempter_fraction, \
           double: tempter_fraction, signed char: tempter_whole, short: tempter_whole,   \
           int: tempter_whole, long: tempter_whole, long long: tempter_whole,            \
           unsigned char: tempter_whole, unsigned short: tempter_whole,                  \
           unsigned: tempter_whole, unsigned long: tempter_whole,                        \
           default: tempter_unknown)(variable, value)
#define tempter_result(...)                     \
  ({                                            \
    __auto_type tempter_given = (__VA_ARGS__);  \
    tempter_value(0, tempter_given);            \
    tempter_given;                              \
  })

#else
namespace tempter_hooks {
/* Of the overloads of `show` that suit a type, the one with the highest rank is chosen. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> void piece(const T &value);
template <int> void get();

template <class Place> void list(Place at, Place end) {
  int count = 0, index = 0;
  for (Place ahead = at; ahead != end && count <= 64; ++ahead) count++;
  if (count > 64) return tempter_text("...");
  tempter_text("[");
  for (; at != end; ++at, index++) {
    bool is_left_out = count > 12 && index >= 3 && index < count - 3;
    if (is_left_out && index > 3) continue;
    if (index) tempter_text(",");
    is_left_out ? tempter_text("...") : piece(*at);
  }
  tempter_text("]");
}

template <class T> void show(const T &, Rank<0>) { tempter_text("..."); }
template <class T> auto show(const T &value, Rank<1>) -> decltype(void(value % 2), void((long long)value)) {
  tempter_number((long long)value);
}
template <class T> auto show(const T &value, Rank<2>) -> decltype(void(value.second)) {
  tempter_text("("), piece(value.first), tempter_text(","), piece(value.second), tempter_text(")");
}
template <class T> auto show(const T &value, Rank<3>) -> decltype(void(value.begin() != value.end())) {
  list(value.begin(), value.end());
}
template <class T> auto show(const T &value, Rank<4>) -> decltype(tempter_text(value.c_str())) {
  tempter_text("\""), tempter_text(value.c_str()), tempter_text("\"");
}
template <class T, unsigned long N> void show(const T (&items)[N], Rank<4>) { list(items, items + N); }
template <template <class...> class Tuple, class... Items>
auto show(const Tuple<int, int, Items...> &value, Rank<4>) -> decltype(void(get<1>(value))) {
  tempter_text("("), piece(get<0>(value)), tempter_text(","), piece(get<1>(value));
  tempter_text(sizeof...(Items) ? ",...)" : ")");
}

template <class T> void piece(const T &value) { show(value, Rank<4>()); }
template <> inline void piece(const bool &value) { tempter_text(value ? "true" : "false"); }
template <> inline void piece(const double &value) { tempter_real(value); }
template <> inline void piece(const float &value) { tempter_real(value); }
template <> inline void piece(const char &value) {
  tempter_text("'"), tempter_letter(value), tempter_text("'");
}

template <class T> void value(int variable, const T &given) {
  piece(given);
  tempter_write(variable);
}
#define TEMPTER_INLINE inline __attribute__((always_inline))
template <> TEMPTER_INLINE void value(int variable, const int &given) { tempter_whole(variable, given); }
template <> TEMPTER_INLINE void value(int variable, const bool &given) { tempter_truth(variable, given); }
template <class T> T result(T given) {
  value(0, given);
  return given;
}
}
#define tempter_value tempter_hooks::value
#define tempter_result(...) tempter_hooks::result((__VA_ARGS__))
#endif
