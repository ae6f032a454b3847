#include <stddef.h>

#define LIMIT 16
#define DEPTH 3
#define WIDTH 640
#define GREETING "hello"
#define GENERATED_RIGHT 1
#define GENERATED_WRONG 2

enum colour { RED, GREEN, BLUE };
typedef unsigned short port_t;
typedef struct session session;

struct point { int x, y; };
struct size { unsigned width, height; };
struct frame { struct point origin; struct size size; };
union value { int integer; float real; };

extern int verbosity;
extern const char version[];

session *session_open(const char *name);
void session_close(session *);
size_t session_read(session *, void *buffer, size_t length);
int session_flush(session *);
int session_extra(session *);
int local_right(int);
int local_wrong(int);
void on_event(int code);
