// The hooks that only C++ has. It follows hooks.h. As no header is included, a container is known
// by what it can do: whatever has `mapped_type` is a map.
#ifdef __cplusplus
namespace tempter_hooks {
typedef __SIZE_TYPE__ Size;
template <class T> const T &any();
template <int> void get();
template <bool> struct If {};
template <> struct If<true> { typedef TempterType *Type; };
template <class T> struct IsEnum { static const bool yes = __is_enum(T); };
// Of the overloads that suit a type, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> struct Described { static TempterType *type; static TempterType *describe(); };
template <class T> TempterType *Described<T>::type;
template <class T> struct Described<const T> : Described<T> {};
template <class T> struct Described<volatile T> : Described<T> {};
template <class T> struct Described<T &> : Described<T> {};
template <class T> struct Described<T &&> : Described<T> {};
template <class T> inline __attribute__((always_inline)) TempterType *type_of() {
  return Described<T>::type ? Described<T>::type : Described<T>::type = Described<T>::describe();
}

template <class T> void item(const T &value) { tempter_items(__builtin_addressof(value), 1, type_of<T>()); }
template <class T> const T &as(const void *object) { return *static_cast<const T *>(object); }
template <class T> Size length(const void *object) { return as<T>(object).size(); }

template <class T> void visit_block(const void *object, Size first, Size end) {
  tempter_items(as<T>(object).data() + first, end - first, type_of<typename T::value_type>());
}
template <class T> void visit_bits(const void *object, Size first, Size end) {
  for (; first < end; first++) tempter_bit(as<T>(object)[first]);
}
// The last items of a long list are reached from its end.
template <class T> void visit_linked(const void *object, Size first, Size end) {
  auto at = first ? as<T>(object).end() : as<T>(object).begin();
  for (Size index = length<T>(object); first && index > first; index--) --at;
  for (; first < end; first++, ++at) item(*at);
}
template <class T> void visit_set(const void *object, Size, Size) {
  for (const auto &member : as<T>(object)) item(member);
}
template <class T> void visit_map(const void *object, Size, Size) {
  for (const auto &entry : as<T>(object)) item(entry.first), item(entry.second);
}
template <class T> void visit_pair(const void *object, Size, Size) {
  item(as<T>(object).first), item(as<T>(object).second);
}
template <int Count> struct Parts {
  template <class T> static void visit(const void *object, Size, Size) {
    Parts<Count - 1>::template visit<T>(object, 0, 0);
    item(get<Count - 1>(as<T>(object)));
  }
};
template <> struct Parts<0> {
  template <class T> static void visit(const void *, Size, Size) {}
};
template <class T> void visit_fields(const void *object, Size, Size) { as<T>(object).tempter_fields(); }

// A stack or a queue keeps its items in a protected member.
template <class T> struct Inside : T {
  typedef typename T::container_type Container;
  static const void *of(const void *object) { return &(as<T>(object).*&Inside::c); }
  static void visit(const void *object, Size first, Size end) {
    type_of<Container>()->visit(of(object), first, end);
  }
};

#define TEMPTER_TRUE_IF(test) -> decltype(void(test), true) { return true; }
template <class T> bool is_view(T *, Rank<0>) { return false; }
template <class T> auto is_view(T *text, Rank<1>) TEMPTER_TRUE_IF(text->remove_prefix(0))
template <class T> auto is_view(T *span, Rank<1>) TEMPTER_TRUE_IF(span->size_bytes())

template <class T>
TempterType *made(int kind, Size (*length)(const void *), void (*visit)(const void *, Size, Size)) {
  static TempterType type = {kind, sizeof(T), 0, length, visit, 0, 0, is_view((T *)0, Rank<1>())};
  return &type;
}

#define TEMPTER_IF(test) -> decltype(void(test), (TempterType *)0)
template <class T> TempterType *describe(T *, Rank<0>) { return tempter_scalar(TEMPTER_UNKNOWN, 1); }
template <class T> typename If<IsEnum<T>::yes>::Type describe(T *, Rank<1>) {
  return tempter_scalar(TEMPTER_SIGNED, sizeof(T));
}
template <class T> auto describe(T *, Rank<1>) TEMPTER_IF(any<T>().second) {
  return made<T>(TEMPTER_TUPLE, 0, visit_pair<T>);
}
template <template <class...> class Tuple, class... Items>
auto describe(Tuple<Items...> *, Rank<2>) TEMPTER_IF(get<0>(any<Tuple<Items...>>()) == get<0>(any<Tuple<Items...>>())) {
  typedef Tuple<Items...> T;
  return made<T>(TEMPTER_TUPLE, 0, Parts<sizeof...(Items)>::template visit<T>);
}
// A variant looks like a tuple, but throws when it is asked for a part that it does not hold.
template <class T> auto describe(T *, Rank<3>) TEMPTER_IF(any<T>().valueless_by_exception()) {
  return tempter_scalar(TEMPTER_UNKNOWN, 1);
}
template <class T> auto describe(T *, Rank<3>) TEMPTER_IF((any<typename T::container_type>(), any<T>().size())) {
  return made<T>(TEMPTER_LIST, length<T>, Inside<T>::visit);
}
template <class T> auto describe(T *, Rank<4>) TEMPTER_IF((any<T>().size(), any<T>().rbegin())) {
  return made<T>(TEMPTER_LIST, length<T>, visit_linked<T>);
}
template <class T> auto describe(T *, Rank<5>) TEMPTER_IF(any<typename T::key_type>()) {
  return made<T>(TEMPTER_SET, length<T>, visit_set<T>);
}
template <class T> auto describe(T *, Rank<6>) TEMPTER_IF(any<typename T::mapped_type>()) {
  return made<T>(TEMPTER_MAP, length<T>, visit_map<T>);
}
template <class T> auto describe(T *, Rank<7>) TEMPTER_IF((any<T>().size(), *any<T>().data())) {
  return made<T>(TEMPTER_LIST, length<T>, visit_block<T>);
}
template <class T> auto describe(T *, Rank<8>) TEMPTER_IF((any<T>().data(), any<T>().substr(0))) {
  return made<T>(TEMPTER_TEXT, length<T>, visit_block<T>);
}
template <class T> auto describe(T *object, Rank<8>) TEMPTER_IF((object->flip(), object->size())) {
  return made<T>(TEMPTER_BITS, length<T>, visit_bits<T>);
}
template <class T> auto describe(T *, Rank<9>) TEMPTER_IF(any<T>().tempter_fields()) {
  return made<T>(TEMPTER_RECORD, 0, visit_fields<T>);
}
template <class T, Size N> TempterType *describe(T (*)[N], Rank<9>) {
  return tempter_array(sizeof(T[N]), type_of<T>());
}
template <class T> auto describe(T **, Rank<9>) TEMPTER_IF(sizeof(T[1])) {
  return tempter_pointer(type_of<T>());
}
#define TEMPTER_SCALAR(T, kind) \
  inline TempterType *describe(T *, Rank<9>) { return tempter_scalar(kind, sizeof(T)); }
#define TEMPTER_WHOLE(T) TEMPTER_SCALAR(signed T, TEMPTER_SIGNED) TEMPTER_SCALAR(unsigned T, TEMPTER_UNSIGNED)
TEMPTER_SCALAR(bool, TEMPTER_TRUTH) TEMPTER_SCALAR(char, TEMPTER_LETTER)
TEMPTER_SCALAR(float, TEMPTER_REAL) TEMPTER_SCALAR(double, TEMPTER_REAL)
TEMPTER_WHOLE(char) TEMPTER_WHOLE(short) TEMPTER_WHOLE(int) TEMPTER_WHOLE(long) TEMPTER_WHOLE(long long)

template <class T> TempterType *Described<T>::describe() {
  return tempter_hooks::describe((T *)0, Rank<9>());
}

// A temporary lasts to the end of its full expression, so the destructor runs just after the write.
struct Write : TempterWrite {
  __attribute__((always_inline)) Write() { address = 0; }
  __attribute__((always_inline)) ~Write() { if (address) tempter_end_write(this); }
};
template <class T> struct IsPlace { enum { yes = 0 }; };
template <class T> struct IsPlace<T &> { enum { yes = 1 }; };

// An item of a vector<bool> or a bitset is an object that stands for one bit.
template <class T, class = void> struct IsBit { enum { yes = 0 }; };
template <class T> struct IsBit<T, decltype(void(((T *)0)->flip()), void(any<T>().operator bool()))> {
  enum { yes = 1 };
};
template <class T> struct IsBit<T &> : IsBit<T> {};

template <class T> T &&written(T &&place, int extent, Write &&write = Write()) {
  if (IsPlace<T>::yes || IsBit<T>::yes) {
    write.address = __builtin_addressof(place);
    write.type = type_of<T>();
    write.extent = IsBit<T>::yes ? TEMPTER_SOME_BIT : extent;
    tempter_begin_write(&write);
  }
  return static_cast<T &&>(place);
}

template <class T, class = void> struct IsMap { enum { yes = 0 }; };
template <class T> struct IsMap<T &, decltype(void(any<typename T::mapped_type>()))> { enum { yes = 1 }; };

template <class T> T &&looked_up(T &&holder, Write &&write = Write()) {
  if (IsMap<T>::yes) tempter_hooks::written(holder, TEMPTER_INDEX, static_cast<Write &&>(write));
  return static_cast<T &&>(holder);
}

template <class T> T at(T key) { return key; }
inline int at(int index) { return tempter_index(index), index; }

template <class T> T &&returned(T &&given) {
  if (!tempter_is_muted) tempter_returned(__builtin_addressof(given), type_of<T>());
  return static_cast<T &&>(given);
}
template <class T> T returned_copy(T given) { return tempter_hooks::returned(given); }

template <class Stream> Stream &printed(Stream &stream) { return stream.flush(), tempter_printed(0), stream; }

template <class T> T *allocated(T *block, bool is_set, Size count = 1) {
  tempter_block(block, count * sizeof(T), is_set || __is_class(T));
  return block;
}

// `new int[n]` becomes `allocated_array(new int[counted(n)])`. A constructor may allocate in between,
// so the counts are kept on a stack.
enum { MAX_COUNTS = 64 };
static Size counts[MAX_COUNTS], count_depth;
template <class T> T counted(T count) {
  counts[count_depth++ % MAX_COUNTS] = count;
  return count;
}
template <class T> T *allocated_array(T *block, bool is_set) {
  return tempter_hooks::allocated(block, is_set, counts[--count_depth % MAX_COUNTS]);
}
template <class T> T *freed(T *block) { return tempter_block(block, 0, 0), block; }
}

#define TEMPTER_TYPE(value) tempter_hooks::type_of<decltype(value)>()
#endif
