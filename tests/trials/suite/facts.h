/* The words in which the accounts state what C says. */
#define C_MEMBER(type, member) (((type *)0)->member)
#define C_OFFSET(type, member) __builtin_offsetof(type, member)
#define C_SIZE(type, member) sizeof C_MEMBER(type, member)
#define C_SIGNED(type, member) ((__typeof__(C_MEMBER(type, member)))-1 < 0)
#define C_UNSIGNED(type, member) (!C_SIGNED(type, member))
#define C_SAME(a, b) __builtin_types_compatible_p(__typeof__(a), __typeof__(b))
#define C_TYPE(type, member) __typeof__(C_MEMBER(type, member))
