/* Functions, variables and macros, for every compiler, as C and as C++. */
#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned short word;
typedef struct stream stream;
typedef struct { long long id; } *handle;
typedef int (*callback)(void *user, const char *const *names, volatile word *flag);
typedef void action(int);
typedef void (*fatal)(const char *) __attribute__((noreturn));
typedef const volatile struct { int status; char *buffer; void (*reset)(void); } registers;
enum level { LOW, HIGH = 7 };
enum { LOOSE = -3, LOOSER };
struct node {
    struct node *next;
    const word *rows[2];
    callback visit;
    double (*scale)(float, enum level);
    struct { int depth; } *inner;
};

stream *open_stream(const char *name, unsigned mode);
int print(const char *__restrict format, ...);
int print_list(const char *format, __builtin_va_list arguments);
void walk(struct node *from, callback each, action last, word table[4], handle owner);
action *install(int number, action *with, fatal on_error);
__attribute__((noreturn)) void give_up(int status);
__attribute__((const)) int pure_square(int);
long long tell(stream *) __asm__("tell64");
static inline int twice(int n) { return 2 * n; }
int seek64(stream *, long long);
#define seek seek64
#define open_stream(name, mode) open_stream(name, (mode) | 1)

extern const char version[];
extern struct node *first_node;
extern __thread int last_error;
extern struct { short major, minor; } release;
static const unsigned short PORT = 8080;
static const double RATE = 0.25;
static const char NAME[] = "probe";

#define PLAIN 42
#define ALSO_PLAIN 42
#define NEGATIVE (-PLAIN)
#define ALL_BITS (~0ULL)
#define NARROW ((word)-1)
#define LETTER ((char)'a')
#define SHIFTED (1LL << 40)
#define LEVEL HIGH
#define NODE_WORDS (sizeof(struct node) / sizeof(void *) > 4)
#define HALF 0.5f
#define HUGE_ONE 1e300
#define ENDLESS __builtin_inf()
#define POPULATION __builtin_popcount(0xF0u)
#define GREETING "a\tb" "\xff"
#define NOTHING ((void *)0)
#define offset_type long long
#define name_type const word *
#define list_node node
#define EMPTY
#define STATEMENT do { } while (0)
#define CALL print("x")
#define OPEN_BRACKET (
#define PAIR 1, 2
#define DOTTED 1.2.3
#define UNDECLARED (no_such_name + 1)
#define EXPORTED __attribute__((visibility("default")))
#define NO_VALUE ((void)0)
#define AT_RUN_TIME (first_node->next)
#define GONE 1
#undef GONE

#ifdef __cplusplus
}
#endif
