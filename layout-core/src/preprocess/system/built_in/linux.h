/* glibc and musl. No declaration uses another's typedef, which a header may have replaced. */

#if __clayout_musl || (defined __x86_64__ && defined __ILP32__)
#define __clayout_wide __INT64_TYPE__
#define __clayout_uwide __UINT64_TYPE__
#else
#define __clayout_wide long
#define __clayout_uwide unsigned long
#endif
#if __clayout_offset_64
#define __clayout_offset __INT64_TYPE__
#define __clayout_uoffset __UINT64_TYPE__
#else
#define __clayout_offset __clayout_wide
#define __clayout_uoffset __clayout_uwide
#endif
#if __clayout_time_64
#define __clayout_seconds __INT64_TYPE__
#else
#define __clayout_seconds __clayout_wide
#endif
#ifdef __sparc__
#define __clayout_microseconds int
#else
#define __clayout_microseconds __clayout_seconds
#endif

#if __clayout_scalars
typedef __PTRDIFF_TYPE__ ssize_t;
typedef __clayout_offset off_t, blkcnt_t;
typedef __clayout_uoffset ino_t, fsblkcnt_t, fsfilcnt_t;
typedef __clayout_seconds time_t;
#if !__clayout_time_64
typedef __clayout_microseconds suseconds_t;
#endif
typedef int pid_t, clockid_t, sig_atomic_t;
typedef unsigned int uid_t, gid_t, useconds_t, socklen_t;
typedef struct _IO_FILE FILE;
typedef struct __locale_struct *locale_t;
typedef struct { unsigned int __state[2]; } mbstate_t;
#if __clayout_musl
typedef long clock_t;
typedef unsigned long long rlim_t;
#else
typedef __clayout_wide clock_t;
typedef __clayout_uoffset rlim_t;
typedef __INT64_TYPE__ off64_t, loff_t;
#endif
#if defined __x86_64__ || defined __s390x__ || defined __powerpc64__
typedef __clayout_uwide nlink_t;
#else
typedef unsigned int nlink_t;
#endif
#if defined __aarch64__ || defined __riscv || defined __loongarch__
typedef int blksize_t;
#elif __clayout_musl
typedef long blksize_t;
#else
typedef __clayout_wide blksize_t;
#endif
#endif

#if __clayout_identifiers
typedef int key_t;
typedef unsigned int id_t, mode_t;
typedef __UINT64_TYPE__ dev_t;
#endif

#if __clayout_short_names
typedef unsigned long ulong;
typedef unsigned short ushort;
typedef unsigned int uint;
#endif

#if __clayout_time
#if !defined __LP64__ && (__clayout_musl || __clayout_time_64)
#ifdef __powerpc__
struct timespec { __clayout_seconds tv_sec; int : 32; long tv_nsec; };
#else
struct timespec { __clayout_seconds tv_sec; long tv_nsec; int : 32; };
#endif
#else
struct timespec { __clayout_seconds tv_sec; __clayout_wide tv_nsec; };
#endif
struct timeval { __clayout_seconds tv_sec; __clayout_microseconds tv_usec; };
#if __clayout_musl
typedef struct { unsigned long fds_bits[128 / sizeof(long)]; } fd_set;
#else
typedef struct { long __fds_bits[128 / sizeof(long)]; } fd_set;
#endif
typedef struct { unsigned long __val[128 / sizeof(long)]; } sigset_t;
#endif

#if __clayout_sockets
typedef unsigned short sa_family_t;
struct sockaddr { unsigned short sa_family; char sa_data[14]; };
struct sockaddr_storage { unsigned short ss_family; char __ss_padding[126 - sizeof(long)]; unsigned long __ss_align; };
#endif

#if __clayout_internet
struct sockaddr_in { unsigned short sin_family, sin_port; struct in_addr sin_addr; unsigned char sin_zero[8]; };
struct sockaddr_in6 {
    unsigned short sin6_family, sin6_port;
    unsigned int sin6_flowinfo;
    struct in6_addr sin6_addr;
    unsigned int sin6_scope_id;
};
#endif

#if __clayout_unix_sockets
struct sockaddr_un { unsigned short sun_family; char sun_path[108]; };
#endif

#if __clayout_hosts
struct addrinfo {
    int ai_flags, ai_family, ai_socktype, ai_protocol;
    unsigned int ai_addrlen;
    struct sockaddr *ai_addr;
    char *ai_canonname;
    struct addrinfo *ai_next;
};
#endif

#if __clayout_directories
typedef struct __dirstream DIR;
#endif

#if __clayout_conversions
typedef void *iconv_t;
#endif

#if __clayout_poll
typedef unsigned long nfds_t;
#endif

#if __clayout_threads
#if defined __aarch64__ && !__clayout_musl
#define __clayout_size(name, wide, narrow, x32, aarch64) union { char __size[aarch64]; long __align; } name
#elif defined __LP64__
#define __clayout_size(name, wide, narrow, x32, aarch64) union { char __size[wide]; long __align; } name
#elif defined __x86_64__
#define __clayout_size(name, wide, narrow, x32, aarch64) union { char __size[x32]; long __align; } name
#else
#define __clayout_size(name, wide, narrow, x32, aarch64) union { char __size[narrow]; long __align; } name
#endif
typedef __clayout_size(pthread_mutex_t, 40, 24, 32, 48);
typedef __clayout_size(pthread_rwlock_t, 56, 32, 44, 56);
typedef __clayout_size(pthread_barrier_t, 32, 20, 20, 32);
typedef __clayout_size(pthread_attr_t, 56, 36, 32, 64);
typedef unsigned int pthread_key_t;
typedef int pthread_once_t, pthread_spinlock_t;
#if __clayout_musl
typedef union { char __size[48]; long __align; } pthread_cond_t;
#else
typedef union { char __size[48]; long long __align; } pthread_cond_t;
#endif
#if __clayout_musl && !defined __cplusplus
typedef struct __pthread *pthread_t;
#else
typedef unsigned long pthread_t;
#endif
#endif

#if __clayout_semaphores && __clayout_musl
typedef struct { int __val[sizeof(long)]; } sem_t;
#elif __clayout_semaphores
typedef union { char __size[4 * sizeof(long)]; long __align; } sem_t;
#endif

#if __clayout_terminals
typedef unsigned char cc_t;
typedef unsigned int speed_t, tcflag_t;
#if !defined __powerpc__ && !defined __sparc__
struct termios {
    unsigned int c_iflag, c_oflag, c_cflag, c_lflag;
    unsigned char c_line, c_cc[32];
#if __clayout_musl
    unsigned int __c_ispeed, __c_ospeed;
#else
    unsigned int c_ispeed, c_ospeed;
#endif
};
#endif
#endif

#if __clayout_jumps
#ifdef __x86_64__
typedef struct { long long __state[25]; } jmp_buf[1], sigjmp_buf[1];
#elif defined __i386__ || defined __aarch64__
typedef struct { long __state[39]; } jmp_buf[1], sigjmp_buf[1];
#elif defined __arm__
typedef struct { long long __state[49]; } jmp_buf[1], sigjmp_buf[1];
#endif
#endif

#if __clayout_kernel
typedef signed char __s8;
typedef unsigned char __u8;
typedef short __s16;
typedef unsigned short __u16, __le16, __be16, __sum16;
typedef int __s32, __kernel_pid_t, __kernel_clockid_t, __kernel_timer_t;
typedef unsigned int __u32, __le32, __be32, __wsum, __poll_t, __kernel_uid32_t, __kernel_gid32_t;
#ifdef __powerpc64__
typedef long __s64;
typedef unsigned long __u64, __le64, __be64;
#else
typedef long long __s64;
typedef unsigned long long __u64, __le64, __be64;
#endif
typedef long long __kernel_loff_t, __kernel_time64_t;
typedef __SIZE_TYPE__ __kernel_size_t;
#if defined __x86_64__ && defined __ILP32__
typedef long long __kernel_long_t, __kernel_off_t;
typedef unsigned long long __kernel_ulong_t;
#else
typedef long __kernel_long_t, __kernel_off_t;
typedef unsigned long __kernel_ulong_t;
#endif
#endif
