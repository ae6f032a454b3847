#include <stddef.h>
#define P sizeof(void *)

template <class A, class B = int> struct Pair { A a; B b; static constexpr int value = 1; };
template <> struct Pair<void> { char x; };
template <class A> struct Pair<A(int)> {} __attribute__((deprecated));
template <int N, int M = (N > 1)> constexpr int pick() { return N; }
template <class A> constexpr bool flag = A{} < 1;
template <class A> concept Sized = requires(A a) { sizeof a; } && true;
template <class A> requires requires { A(); } void constrained(A) {}
template <class A> auto made(A) -> struct Made * { return nullptr; }
extern template struct Pair<char>;
struct AfterTemplates { char x[3]; };
EXPECT(sizeof(AfterTemplates), 3);

// Nothing here takes space but `a` to `d`.
class Busy final {
    friend class Other;
    friend bool operator==(const Busy &, const Busy &) { return true; }
    template <class A> friend struct Friendly;
    char a;
public:
    Busy() : a{1}, b(2), c{} {}
    explicit(true) Busy(int) noexcept(sizeof(int) > 2) try : Busy() {} catch (...) {}
    Busy(const Busy &) = default;
    Busy(Busy &&) = delete;
    template <class A, class = Pair<A, Pair<A>>> Busy(A *, A) : a{0}, b{0} {}
    char b;
    ~Busy() {};
    Busy &operator=(const Busy &) & = default;
    int operator()(int = 1, Pair<int, int> * = nullptr) const volatile && { return '}'; }
    int operator[](int) const;
    bool operator<(const Busy &) const;
    Busy *operator->();
    void operator,(int);
    static void *operator new[](size_t);
    void operator delete(void *);
    explicit operator bool() const;
    operator const char *() const;
    operator const AfterTemplates() const;
    operator Pair<int, char> &();
    template <class A> operator A *() { return nullptr; }
    char c;
    auto trailing() const -> decltype(a + b) { return a; }
    auto function_pointer() -> int (*)(int);
    int (*returns_pointer(int))(char);
    [[nodiscard]] static constexpr inline int count() { return 1; }
    void labelled() throw() __attribute__((cold));
    template <class A> void limited(A) requires Sized<A> {}
    typedef void Function(int);
    Function declared_by_typedef;
    static int shared, table[];
    static inline Pair<int, int> pair{1, 2};
    static Busy instance;
    template <class A> using Alias = Pair<A>;
    struct Nested { long x; };
    enum { VALUE };
    static_assert(sizeof(Nested) > 1, "a, b");
protected:
    mutable char d;
};
inline int Busy::operator[](int) const { return 0; }
inline Busy::operator bool() const { return true; }
int Busy::shared = 1, Busy::table[2] = {1, 2};
EXPECT(sizeof(Busy), 4);

struct Initialised {
    static const int N = 2;
    char a = pick<1, 2>(), b{3}, c = N < 3, d = N > 1;
    char e = [](int x, int y) { return x + y; }(1, 2), f[N] = {1, 2};
    char g = Pair<Pair<int, int>, Pair<int>>::value, h : 4 = 1, i : 4 {2};
};
EXPECT(sizeof(Initialised), 9);

struct Indirect { Pair<int> *a; Pair<int, char> &b; Busy &&c; void (*d)(Pair<int>); Indirect (*e)(); };
EXPECT(sizeof(Indirect), 5 * P);
struct ToMembers { char AfterTemplates::*data; };
EXPECT(sizeof(ToMembers), sizeof(int AfterTemplates::*));
#ifndef _MSC_VER
EXPECT(sizeof(void (Busy::*)() const), 2 * P);
#endif

struct Virtual { virtual ~Virtual() = 0; virtual auto f() const -> int = 0; };
struct Overriding : public Virtual { ~Overriding() override; auto f() const -> int final override; };
EXPECT(sizeof(Overriding), P);

struct alignas(8) Aligned { char a; alignas(short) char b; char c alignas(4); };
EXPECT(alignof(Aligned) + offsetof(Aligned, b) + offsetof(Aligned, c), 14);
struct __attribute__((packed)) Forward;
struct Forward { char a; int b; };
EXPECT(sizeof(Forward), 5);

struct Empty {};
struct Standard { [[no_unique_address]] Empty e; int x; };
struct Vendor { [[msvc::no_unique_address]] Empty e; int x; };
#ifdef _MSC_VER
EXPECT(sizeof(Standard) * 10 + sizeof(Vendor), 84);
struct Hollow {};
struct __declspec(empty_bases) Both : Empty, Hollow { int x; };
EXPECT(sizeof(Both), 4);
#else
EXPECT(sizeof(Standard) * 10 + sizeof(Vendor), 48);
#endif

// Naming a type inside a class declares no member, whatever the target.
struct NoMember { struct Inner { int x; }; union { char a; short b; }; };
EXPECT(sizeof(NoMember), 2);
