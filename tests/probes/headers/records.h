/* Every kind of C type, in a form that both an engine and a probe can lay out. */

typedef unsigned long ulong_t;
typedef ulong_t row_t[3];
typedef struct never_defined handle_t;
typedef void callback_t(int);
typedef int open_ended_t[];

struct scalars {
    char plain;
    signed char small;
    unsigned short medium;
    _Bool flag;
    long long wide;
    float single;
    double precise;
    long double extended;
    const volatile int qualified;
    callback_t *function;
    handle_t *handle;
};

struct arrays {
    char name[5];
    row_t matrix[2];
    struct scalars items[2];
    void *slots[sizeof(long)];
    short tail[];
};

enum level { LOW = -1, MIDDLE, HIGH = 100 };
typedef enum { OFF, ON } switch_t;

struct bits {
    char before;
    unsigned one : 1;
    int signed_three : 3;
    unsigned : 2;
    ulong_t crossing : 13;
    int : 0;
    _Bool flag : 1;
    enum level level : 8;
    enum { NORTH, SOUTH } heading : 2;
    unsigned long long big : 40;
};

struct nested {
    char tag;
    union {
        int number;
        struct {
            unsigned low : 4, high : 12;
        };
        struct {
            short x;
            enum { RED, GREEN } colour;
            char name[GREEN + 2];
        };
        struct {
            char a;
            double b;
        } pair;
        struct inner {
            long value;
        } inner;
    };
    struct {
        unsigned : 8;
        unsigned after_gap : 3;
    };
    struct {
        char byte;
    } list[2];
    struct {
        int pointee;
    } *pointer;
    char end;
};

#pragma pack(push, 2)
typedef struct {
    char first;
    struct {
        int second;
        char third;
    };
    union {
#pragma pack(push, 1)
        struct {
            char a;
            int b;
        } tighter;
#pragma pack(pop)
        char other;
    };
} packed_t;
#pragma pack(pop)

struct attributes {
    char first;
    struct {
        char a;
        int b;
    } __attribute__((packed));
    __extension__ union {
        char c;
    } __attribute__((aligned(16)));
    float _Complex complex;
    __builtin_va_list arguments;
    float wide __attribute__((vector_size(32)));
};

typedef struct {
    char c;
} aligned_t __attribute__((aligned(8)));

/* Macros that come after members of their names, as in <sys/stat.h> and <signal.h>. */
struct moment {
    long seconds;
    int defined;
};
struct status {
    struct moment accessed;
    union {
        int handler;
        void *action;
    } how;
};
#define handler how.handler
#define access_time accessed.seconds
#define seconds oops!
#define level 3
#define ON 7
