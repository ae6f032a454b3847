struct Narrow { char first; bool flag : 7; char last; };
#if !defined _WIN32 && !defined _AIX
struct Wide { char first; char wide : 35; char next : 3; };
struct Huge { char first; short huge : 130; };
struct __attribute__((packed)) Packed { char first; char tight : 35; };
struct __attribute__((packed)) Rest { short padded : 48; };
#pragma pack(2)
struct __attribute__((packed)) Hidden { char first; long long both : 82; };
#endif
