#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define AW_LIMIT 16
#define AW_MASK (~0UL)
#define AW_RATE 0.1f
#define AW_NAME "a \"name\"\n\xff"
#define aw_open aw_open_v2

enum aw_mode { AW_QUIET = -1, AW_LOUD = 7 };
typedef enum { AW_LEFT, AW_RIGHT } aw_side;
enum { AW_LOOSE = 3 };

typedef struct aw_session aw_session;
typedef int aw_compare(const void *, const void *);
typedef void (*aw_log)(void *context, const char *format, ...);

struct aw_node { struct aw_node *next; void (*visit)(struct aw_node); long type, self; };
typedef struct { uint8_t tag; size_t lengths[2][3]; bool is_set; enum aw_mode mode; aw_side side; } aw_plain;
struct aw_bits { char first; unsigned low : 3, : 2, high : 9; unsigned : 0; short last; unsigned tail : 1; };
struct aw_nested {
    int kind;
    union { int integer; struct { float x, y; } pair; };
    struct { char a; double b; } rows[2];
};
struct aw_flexible { char count; int items[]; };
struct aw_aligned { char a; _Alignas(16) char b; };
struct aw_holder { char a; struct aw_aligned inner; };
#pragma pack(push, 2)
struct aw_packed { char a; int64_t b; };
#pragma pack(pop)
struct aw_varying {
#ifdef _WIN32
    void *handle;
#else
    int descriptor;
#endif
};

extern const char aw_version[];
extern aw_plain aw_defaults;

aw_session *aw_open_v2(const char *const *names, aw_log log, aw_compare *compare);
int aw_print(aw_session *, const char *format, va_list arguments);
aw_plain aw_by_value(struct aw_nested in, int pair[2]);
_Noreturn void aw_fail(int, ...);
#ifdef _WIN32
int __stdcall aw_windows(int (__stdcall *callback)(int));
#endif
