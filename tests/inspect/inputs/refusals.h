#include <stddef.h>
#include <time.h>
#include <vendor.h>
struct good { max_align_t widest; struct timespec when; };
struct bad { vendor_t value; };
struct broken { int a b c; };
#ifdef OPTION
typedef struct { int x; } optional_t;
#endif
typedef struct { int x; } VENDOR_PACKED packed_t;
