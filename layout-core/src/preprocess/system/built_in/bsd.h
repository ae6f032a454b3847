/* macOS and FreeBSD. No declaration uses another's typedef, which a header may have replaced. */

#if defined __FreeBSD__ && defined __i386__
#define __clayout_seconds int
#else
#define __clayout_seconds long
#endif
#ifdef __APPLE__
#define __clayout_microseconds int
#else
#define __clayout_microseconds long
#endif

#if __clayout_scalars
typedef __PTRDIFF_TYPE__ ssize_t;
typedef __INT64_TYPE__ off_t, blkcnt_t;
typedef __UINT64_TYPE__ ino_t;
typedef __clayout_seconds time_t;
typedef __clayout_microseconds suseconds_t;
typedef int pid_t, blksize_t;
typedef unsigned int uid_t, gid_t, useconds_t, socklen_t;
typedef struct __sFILE FILE;
#ifdef __APPLE__
typedef int sig_atomic_t;
typedef unsigned short nlink_t;
typedef unsigned long clock_t;
typedef __UINT64_TYPE__ rlim_t;
#else
typedef __UINT64_TYPE__ nlink_t;
typedef __INT64_TYPE__ rlim_t;
typedef int clockid_t;
#endif
#endif

#if __clayout_identifiers
typedef unsigned short mode_t;
#ifdef __APPLE__
typedef int dev_t, key_t;
typedef unsigned int id_t;
#else
typedef __UINT64_TYPE__ dev_t;
typedef __INT64_TYPE__ id_t;
typedef long key_t;
#endif
#endif

#if __clayout_short_names
typedef unsigned short ushort;
typedef unsigned int uint;
#endif

#if __clayout_time
struct timespec { __clayout_seconds tv_sec; long tv_nsec; };
struct timeval { __clayout_seconds tv_sec; __clayout_microseconds tv_usec; };
#endif

#if __clayout_sockets
typedef unsigned char sa_family_t;
struct sockaddr { unsigned char sa_len, sa_family; char sa_data[14]; };
struct sockaddr_storage { unsigned char ss_len, ss_family; char __ss_pad1[6]; long long __ss_align; char __ss_pad2[112]; };
#endif

#if __clayout_internet
struct sockaddr_in { unsigned char sin_len, sin_family; unsigned short sin_port; struct in_addr sin_addr; char sin_zero[8]; };
struct sockaddr_in6 {
    unsigned char sin6_len, sin6_family;
    unsigned short sin6_port;
    unsigned int sin6_flowinfo;
    struct in6_addr sin6_addr;
    unsigned int sin6_scope_id;
};
#endif

#if __clayout_unix_sockets
struct sockaddr_un { unsigned char sun_len, sun_family; char sun_path[104]; };
#endif

#if __clayout_poll
typedef unsigned int nfds_t;
#endif

#if __clayout_threads && defined __APPLE__
typedef struct _opaque_pthread_t *pthread_t;
typedef struct { long __sig; char __opaque[56]; } pthread_mutex_t;
typedef struct { long __sig; char __opaque[40]; } pthread_cond_t;
typedef struct { long __sig; char __opaque[192]; } pthread_rwlock_t;
typedef struct { long __sig; char __opaque[8]; } pthread_once_t;
typedef unsigned long pthread_key_t;
#elif __clayout_threads
typedef struct pthread *pthread_t;
typedef struct pthread_mutex *pthread_mutex_t;
typedef struct pthread_cond *pthread_cond_t;
typedef struct pthread_rwlock *pthread_rwlock_t;
typedef int pthread_key_t;
#endif
