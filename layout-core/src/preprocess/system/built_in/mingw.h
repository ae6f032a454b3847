/* MinGW-w64. With 32 bits, the size of `time_t` depends on the C runtime that it was built for. */

#if __clayout_scalars
typedef __PTRDIFF_TYPE__ ssize_t, pid_t;
typedef unsigned short ino_t;
typedef long clock_t;
typedef int sig_atomic_t;
typedef long long off64_t;
typedef struct _iobuf FILE;
#if __clayout_offset_64
typedef long long off_t;
#else
typedef long off_t;
#endif
#ifdef _WIN64
typedef long long time_t;
#endif
#endif

#if __clayout_identifiers
typedef unsigned short mode_t;
typedef unsigned int dev_t;
#endif

#if __clayout_time
struct timeval { long tv_sec, tv_usec; };
#ifdef _WIN64
struct timespec { long long tv_sec; long tv_nsec; };
#endif
#endif

#if __clayout_calendar
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };
#endif
