struct wasteful { char a; long b; char c; };
struct flags { unsigned low : 3, : 2, high : 7; union { int i; char bytes[5]; }; };
union number { int i; double d; };
typedef struct { short x, y; } point;
typedef point line[2];
typedef struct wasteful wasteful_t;
typedef long long number;
enum colour { red };
struct only_declared;
