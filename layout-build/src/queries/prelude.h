/* What the queries are written in. The headers come after this, hence all the prefixes. */

#if defined(_MSC_VER) && !defined(__clang__)
#define CLAYOUT_MSVC
#define CLAYOUT_PRAGMA(text) __pragma(text)
#else
#define CLAYOUT_PRAGMA(text) _Pragma(#text)
#endif

/* GCC can be told to reverse the bytes in every struct, which must not reach the answers. */
#if defined(__clang__) || defined(__cplusplus) || __GNUC__ < 6
#define CLAYOUT_NATIVE_ORDER
#elif __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define CLAYOUT_NATIVE_ORDER __attribute__((__scalar_storage_order__("big-endian")))
#else
#define CLAYOUT_NATIVE_ORDER __attribute__((__scalar_storage_order__("little-endian")))
#endif

/* GCC places a wide vector by __alignof__, although _Alignof stops at its biggest alignment. */
#define CLAYOUT_UNCAPPED(t, align) \
    (__alignof__(t) > __BIGGEST_ALIGNMENT__ ? __alignof__(t) : align)

#if defined(CLAYOUT_MSVC)
#define CLAYOUT_ALIGNOF(t) __alignof(t)
#elif defined(__clang__)
#define CLAYOUT_ALIGNOF(t) _Alignof(t)
#elif !defined(__cplusplus)
#define CLAYOUT_ALIGNOF(t) CLAYOUT_UNCAPPED(t, _Alignof(t))
#elif __cplusplus >= 201103L
#define CLAYOUT_ALIGNOF(t) CLAYOUT_UNCAPPED(t, alignof(t))
#else
#define CLAYOUT_ALIGNOF(t) __alignof__(t)
#endif

#if defined(CLAYOUT_MSVC) && !defined(__cplusplus)
#define CLAYOUT_OFFSETOF(record, member) ((size_t)&((record *)0)->member)
#else
#define CLAYOUT_OFFSETOF __builtin_offsetof
#endif

#define CLAYOUT_SIGN(t) ((t)-1 < (t)0 ? CLAYOUT_SIGNED : CLAYOUT_UNSIGNED)
#define CLAYOUT_CHAR_SIGN(t) ((t)-1 < (t)0 ? CLAYOUT_SIGNED_CHAR : CLAYOUT_UNSIGNED_CHAR)

typedef unsigned long long clayout_number;

/* A function's convention, given with its result type. */
#ifdef CLAYOUT_MSVC
#define CLAYOUT_CALL(convention, t) t __##convention
#else
#define CLAYOUT_CALL(convention, t) __attribute__((__##convention##__)) t
#endif
#define CLAYOUT_AAPCS_CALL(t) __attribute__((__pcs__("aapcs"))) t
#if defined(CLAYOUT_MSVC)
#define CLAYOUT_C_CALL(t) t __cdecl
#elif defined(__i386__)
#define CLAYOUT_C_CALL(t) __attribute__((__cdecl__, __regparm__(0))) t
#elif defined(_WIN32) || defined(__CYGWIN__)
#define CLAYOUT_C_CALL(t) __attribute__((__ms_abi__)) t
#else
#define CLAYOUT_C_CALL(t) __attribute__((__sysv_abi__)) t
#endif

/* A pointer to a function that does not return. To GCC that is a volatile function, which its C++
   lets only a typedef spell. */
#if defined(CLAYOUT_MSVC)
#define CLAYOUT_NORETURN_POINTER(t) t *
#elif defined(__clang__)
#define CLAYOUT_NORETURN_POINTER(t) __typeof__(__attribute__((__noreturn__)) t) *
#elif !defined(__cplusplus)
#define CLAYOUT_NORETURN_POINTER(t) t volatile *
#else
template <class clayout_t> struct clayout_noreturn {
    typedef clayout_t *clayout_type __attribute__((__noreturn__));
};
#define CLAYOUT_NORETURN_POINTER(t) clayout_noreturn<t>::clayout_type
#endif

#ifdef __cpp_noexcept_function_type
#define CLAYOUT_NOEXCEPT noexcept
#else
#define CLAYOUT_NOEXCEPT
#endif

/* The values of macros and variables. Each `x` comes in parentheses. */
#define CLAYOUT_INTEGER_TYPE(x) sizeof x * 2 + ((__typeof__ x)-1 < 0)
#define CLAYOUT_QUOTE(...) #__VA_ARGS__
#define CLAYOUT_IS_REPLACED(name) (__builtin_strcmp(CLAYOUT_QUOTE(name), #name) != 0)
#ifdef CLAYOUT_MSVC
#define CLAYOUT_IS_CONSTANT(x) 1
#define CLAYOUT_IS_STRING(x, text) 1
#else
#define CLAYOUT_IS_CONSTANT(x) __builtin_constant_p x
#define CLAYOUT_ORDER(x, text) __builtin_strcmp((const char *)x, text)
#define CLAYOUT_IS_STRING(x, text) \
    (__builtin_constant_p(CLAYOUT_ORDER(x, text)) ? CLAYOUT_ORDER(x, text) == 0 : 1)
#endif

/* CLAYOUT_DECLARED: a member's type. CLAYOUT_TYPEOF: an expression's, never a reference.
   CLAYOUT_KIND: any type's code. CLAYOUT_ELEMENT: an array's element, or else the type itself.
   CLAYOUT_TYPE: a type, as one specifier. CLAYOUT_SAME: whether two are one, with their qualifiers.
   CLAYOUT_WHOLE and CLAYOUT_REAL: a value if it is an integer or a float, and else a harmless one. */

#ifndef __cplusplus

#define CLAYOUT_DECLARED __typeof__
#define CLAYOUT_TYPEOF __typeof__
#define CLAYOUT_IS_REFERENCE(t) 0

#define CLAYOUT_TYPE __typeof__
#define CLAYOUT_VALUE_SIZE(x) \
    (CLAYOUT_IS_REAL(x) ? sizeof(CLAYOUT_REAL(x)) : sizeof(CLAYOUT_IF_WHOLE(x)))
#define CLAYOUT_VALUE_KIND(x) \
    (CLAYOUT_IS_REAL(x) ? CLAYOUT_FLOAT \
     : CLAYOUT_IS_WHOLE(x) ? CLAYOUT_SIGN(__typeof__(CLAYOUT_IF_WHOLE(x))) \
     : CLAYOUT_IS_POINTER(x) ? CLAYOUT_POINTER : CLAYOUT_OPAQUE)
#define CLAYOUT_WHOLE(x) (CLAYOUT_IF_WHOLE(x) + 0LL)

#ifdef CLAYOUT_MSVC
#define CLAYOUT_KIND(t) CLAYOUT_OPAQUE
#define CLAYOUT_ELEMENT(t) t
#define CLAYOUT_SAME(t, other) _Generic((t *)0, other *: 1, default: 0)
#define CLAYOUT_HAS_PROTOTYPE(name, t) _Generic(&name, t *: 1, default: 0)
#define CLAYOUT_IS_REAL(x) _Generic(x, float: 1, double: 1, long double: 1, default: 0)
#define CLAYOUT_REAL(x) _Generic(x, float: x, double: x, long double: x, default: 0)
#define CLAYOUT_IS_WHOLE(x) _Generic(1 ? x : 0ULL, unsigned long long: 1, default: 0)
#define CLAYOUT_IF_WHOLE(x) _Generic(1 ? x : 0ULL, unsigned long long: x, default: 0)
#define CLAYOUT_IS_POINTER(x) 0
#else
#define CLAYOUT_SAME(t, other) __builtin_types_compatible_p(t *, other *)
#define CLAYOUT_HAS_PROTOTYPE(name, t) __builtin_types_compatible_p(__typeof__(name), t)
#define CLAYOUT_IS_REAL(x) (__builtin_classify_type x == 8)
#define CLAYOUT_REAL(x) __builtin_choose_expr(CLAYOUT_IS_REAL(x), x, 0)
#define CLAYOUT_IS_WHOLE(x) (__builtin_classify_type x - 1U < 4)
#define CLAYOUT_IF_WHOLE(x) __builtin_choose_expr(CLAYOUT_IS_WHOLE(x), x, 0)
#define CLAYOUT_IS_POINTER(x) (__builtin_classify_type x == 5)
/* The classes: 1 to 4 are integers, 5 pointers and what decays to one, 8 floats. */
#define CLAYOUT_CLASS(t) __builtin_classify_type(*(t *)0)
#define CLAYOUT_IS(t, other) __builtin_types_compatible_p(t, other)
#define CLAYOUT_VALUE(t) __typeof__(((void)0, *(t *)0))
#define CLAYOUT_IS_ARRAY(t) \
    (!CLAYOUT_IS(t, CLAYOUT_VALUE(t)) && !CLAYOUT_IS(t, _Atomic CLAYOUT_VALUE(t)))
#define CLAYOUT_IS_INTEGER(t) (CLAYOUT_CLASS(t) >= 1 && CLAYOUT_CLASS(t) <= 4)
#define CLAYOUT_INTEGER(t) \
    __typeof__(__builtin_choose_expr(CLAYOUT_IS_INTEGER(t), ((void)0, *(t *)0), 0))
#define CLAYOUT_KIND(t) \
    (CLAYOUT_IS_ARRAY(t) ? CLAYOUT_ARRAY \
     : CLAYOUT_CLASS(t) == 5 ? CLAYOUT_POINTER \
     : CLAYOUT_CLASS(t) == 8 ? CLAYOUT_FLOAT \
     : !CLAYOUT_IS_INTEGER(t) ? CLAYOUT_OPAQUE \
     : CLAYOUT_IS(CLAYOUT_INTEGER(t), _Bool) ? CLAYOUT_BOOL \
     : CLAYOUT_IS(CLAYOUT_INTEGER(t), char) ? CLAYOUT_CHAR_SIGN(char) \
     : CLAYOUT_SIGN(CLAYOUT_INTEGER(t)))
#define CLAYOUT_ELEMENT(t) __typeof__(*__builtin_choose_expr(CLAYOUT_IS_ARRAY(t), *(t *)0, (t *)0))
#endif

#else

#ifdef CLAYOUT_MSVC
template <class clayout_t> clayout_t *clayout_address(clayout_t &);
template <class clayout_t> struct clayout_pointee;
template <class clayout_t> struct clayout_pointee<clayout_t *> { typedef clayout_t clayout_type; };
#define CLAYOUT_DECLARED decltype
#define CLAYOUT_TYPEOF(value) clayout_pointee<decltype(clayout_address(value))>::clayout_type
#define CLAYOUT_TYPE(...) clayout_if<true, __VA_ARGS__, void>::clayout_type
#define CLAYOUT_VALUE_TYPE(x) decltype(clayout_copy x)
template <class clayout_t> clayout_t clayout_copy(clayout_t);
#else
#define CLAYOUT_DECLARED __decltype
#define CLAYOUT_TYPEOF __typeof__
#define CLAYOUT_TYPE __typeof__
#define CLAYOUT_VALUE_TYPE(x) __typeof__ x
#endif

template <bool, class clayout_t, class> struct clayout_if { typedef clayout_t clayout_type; };
template <class clayout_t, class clayout_u> struct clayout_if<false, clayout_t, clayout_u> {
    typedef clayout_u clayout_type;
};

template <class, class> struct clayout_same { enum { clayout_value = 0 }; };
template <class clayout_t> struct clayout_same<clayout_t, clayout_t> { enum { clayout_value = 1 }; };
#define CLAYOUT_SAME(t, other) (clayout_same<t, other>::clayout_value)

/* A conversion picks one of several overloads, and overlooks `noexcept`. */
template <class clayout_t> struct clayout_converts {
    static char (&clayout_test(clayout_t *))[2];
    static char clayout_test(...);
};
#define CLAYOUT_HAS_PROTOTYPE(name, t) sizeof(clayout_converts<t>::clayout_test(&name)) - 1

#ifdef __SIZEOF_INT128__
typedef __int128 clayout_widest;
#else
typedef long long clayout_widest;
#endif
#define CLAYOUT_VALUE_SIZE(x) sizeof x
#define CLAYOUT_VALUE_KIND(x) CLAYOUT_KIND(CLAYOUT_VALUE_TYPE(x))
#define CLAYOUT_IS_REAL(x) (CLAYOUT_VALUE_KIND(x) == CLAYOUT_FLOAT)
#define CLAYOUT_WHOLE(x) (CLAYOUT_IS_REAL(x) ? 0 : (clayout_widest)x)
#define CLAYOUT_REAL(x) (double)(clayout_if<CLAYOUT_IS_REAL(x), double, clayout_widest>::clayout_type)x

#ifdef _MSC_VER
#define CLAYOUT_NO_UNIQUE_ADDRESS [[msvc::no_unique_address]]
#else
#define CLAYOUT_NO_UNIQUE_ADDRESS [[__no_unique_address__]]
#endif

#define CLAYOUT_KIND(t) clayout_traits<t>::clayout_code
#define CLAYOUT_ELEMENT(t) clayout_traits<t>::clayout_element
#define CLAYOUT_IS_REFERENCE(t) clayout_traits<t>::clayout_is_reference

template <class clayout_t, int clayout_n, int clayout_reference = 0> struct clayout_is {
    typedef clayout_t clayout_element;
    static const int clayout_code = clayout_n;
    static const int clayout_is_reference = clayout_reference;
};

/* For a type without qualifiers. */
template <class clayout_t, bool = __is_enum(clayout_t)>
struct clayout_plain
    : clayout_is<clayout_t, __is_class(clayout_t) || __is_union(clayout_t) ? CLAYOUT_RECORD
                                                                           : CLAYOUT_OPAQUE> {};
template <class clayout_t>
struct clayout_plain<clayout_t, true>
    : clayout_is<clayout_t,
                 CLAYOUT_ENUM + clayout_plain<__underlying_type(clayout_t)>::clayout_code> {};
template <class clayout_t>
struct clayout_plain<clayout_t *, false> : clayout_is<void *, CLAYOUT_POINTER> {};
template <class clayout_t>
struct clayout_plain<clayout_t &, false> : clayout_is<void *, CLAYOUT_POINTER, 1> {};
template <class clayout_t, CLAYOUT_DECLARED(sizeof 0) clayout_n>
struct clayout_plain<clayout_t[clayout_n], false> : clayout_is<clayout_t, CLAYOUT_ARRAY> {};

#define CLAYOUT_SCALAR(t, code) template <> struct clayout_plain<t, false> : clayout_is<t, code> {};
#define CLAYOUT_BY_SIGN(t) CLAYOUT_SCALAR(t, CLAYOUT_SIGN(t))
#define CLAYOUT_BOTH_SIGNS(t) CLAYOUT_BY_SIGN(signed t) CLAYOUT_BY_SIGN(unsigned t)
CLAYOUT_SCALAR(bool, CLAYOUT_BOOL)
CLAYOUT_SCALAR(char, CLAYOUT_CHAR_SIGN(char))
CLAYOUT_SCALAR(float, CLAYOUT_FLOAT)
CLAYOUT_SCALAR(double, CLAYOUT_FLOAT)
CLAYOUT_SCALAR(long double, CLAYOUT_FLOAT)
CLAYOUT_BOTH_SIGNS(char)
CLAYOUT_BOTH_SIGNS(short)
CLAYOUT_BOTH_SIGNS(int)
CLAYOUT_BOTH_SIGNS(long)
CLAYOUT_BOTH_SIGNS(long long)
#ifdef __SIZEOF_INT128__
CLAYOUT_BOTH_SIGNS(__int128)
#endif
#if !defined(_MSC_VER) || defined(_NATIVE_WCHAR_T_DEFINED)
CLAYOUT_BY_SIGN(wchar_t)
#endif
#ifdef __cpp_char8_t
CLAYOUT_BY_SIGN(char8_t)
#endif
#if __cplusplus >= 201103L || defined(_MSC_VER)
CLAYOUT_BY_SIGN(char16_t)
CLAYOUT_BY_SIGN(char32_t)
CLAYOUT_SCALAR(decltype(nullptr), CLAYOUT_POINTER)
template <class clayout_t>
struct clayout_plain<clayout_t &&, false> : clayout_plain<clayout_t &> {};
#endif

template <class clayout_t> struct clayout_traits : clayout_plain<clayout_t> {};
template <class clayout_t> struct clayout_traits<const clayout_t> : clayout_plain<clayout_t> {};
template <class clayout_t> struct clayout_traits<volatile clayout_t> : clayout_plain<clayout_t> {};
template <class clayout_t>
struct clayout_traits<const volatile clayout_t> : clayout_plain<clayout_t> {};

#endif
