/* newlib. Its other types depend on how it was configured. */

#if __clayout_scalars
typedef int ssize_t, pid_t, sig_atomic_t;
#endif

#if __clayout_short_names
typedef unsigned char u_char;
typedef unsigned short u_short, ushort;
typedef unsigned int u_int, uint;
typedef unsigned long u_long, ulong;
#endif
