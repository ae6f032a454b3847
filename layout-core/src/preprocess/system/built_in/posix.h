/* What is the same in glibc, musl, macOS and FreeBSD. It comes before the library's own file. */

#if __clayout_short_names
typedef unsigned char u_char;
typedef unsigned short u_short;
typedef unsigned int u_int;
typedef unsigned long u_long;
typedef unsigned char u_int8_t;
typedef unsigned short u_int16_t;
typedef unsigned int u_int32_t;
typedef __UINT64_TYPE__ u_int64_t;
typedef char *caddr_t;
#endif

#if __clayout_calendar
struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
    long tm_gmtoff;
    const char *tm_zone;
};
#endif

#if __clayout_vectors
struct iovec { void *iov_base; __SIZE_TYPE__ iov_len; };
#endif

#if __clayout_sockets
struct linger { int l_onoff, l_linger; };
#endif

#if __clayout_internet
typedef unsigned short in_port_t;
typedef unsigned int in_addr_t;
struct in_addr { unsigned int s_addr; };
struct in6_addr { union { unsigned char s6_addr[16]; unsigned int __s6_addr32[4]; }; };
#endif

#if __clayout_poll
struct pollfd { int fd; short events, revents; };
#endif
