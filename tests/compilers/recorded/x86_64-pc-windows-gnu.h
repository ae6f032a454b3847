/* Written by the `record` example, with the answers of `x86_64-w64-mingw32-gcc`. */
struct r0 { int m0; char m1; char m2; _Float128 m3; long long m4; char m5[2]; };
// struct r0: 48/16 m0@0 m1@32 m2@40 m3@128 m4@256 m5@320
typedef struct r0 t1[1];
// t1: 48/16
union r2 { struct r0 m0; char m1; _Complex float m2; char m3; };
// union r2: 48/16 m0@0 m1@0 m2@0 m3@0
typedef _Atomic(char) t3;
// t3: 1/1
struct r4 { _Bool m0:1 __attribute__((packed)); char m1; } __attribute__((ms_struct));
// struct r4: 2/1 m0@0 m1@8
enum e5 { e5a = 32768, e5b = -1 };
// enum e5: 4/4
struct r6 { double m0[2]; };
// struct r6: 16/8 m0@0
struct r7 { union { union r2 m0; enum e5 :0; _Alignas(64) _Complex int m1; t3 m2; }; int m3:1; unsigned long long m4:8 __attribute__((packed)); short m5:8; long m6:5; char :8; } __attribute__((ms_struct));
// struct r7: 128/64 m0@0 m1@0 m2@0 m3@512 m4@544 m5@608 m6@640
struct r8 { union r2 m0[2]; char m1:8; _Complex long long m2; long m3; } __attribute__((gcc_struct));
// struct r8: 128/16 m0@0 m1@768 m2@832 m3@960
struct r9 { unsigned long long m0:16; } __attribute__((packed));
// struct r9: 8/1 m0@0
union r10 { _Complex double m0[3]; } __attribute__((ms_struct));
// union r10: 48/8 m0@0
union r11 { short m0:16 __attribute__((packed)); t3 m1[3] __attribute__((aligned(4))); };
// union r11: 4/4 m0@0 m1@0
_Pragma("pack(push, 8)") struct r12 { char m0[__alignof__(long)]; float m1 __attribute__((aligned(2))); __int128 m2:16 __attribute__((packed)); }; _Pragma("pack(pop)")
// struct r12: 24/4 m0@0 m1@32 m2@64
struct r13 { char m0:6; _Bool m1:1; short m2:16; char m3:3 __attribute__((packed)); enum e5 m4:8; };
// struct r13: 12/4 m0@0 m1@6 m2@16 m3@32 m4@64
typedef short t14 __attribute__((vector_size(32)));
// t14: 32/16
union r15 { long long :0; int m0; enum e5 m1:1; short :0; _Bool m2:1; signed char m3:4; } __attribute__((packed));
// union r15: 4/1 m0@0 m1@0 m2@0 m3@0
struct r16 { unsigned char m0:4; _Complex int m1; char m2:5; char m3; char m4:8; };
// struct r16: 16/4 m0@0 m1@32 m2@96 m3@104 m4@112
union r17 { unsigned long long m0:32; short m1:4; _Bool m2:1 __attribute__((aligned(1))); __int128 m3:92; signed char m4:7; short m5:13; };
// union r17: 16/16 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
_Pragma("pack(push, 8)") struct r18 { unsigned __int128 :2; int m0:7; signed char m1:8; signed char m2:4; }; _Pragma("pack(pop)")
// struct r18: 24/8 m0@128 m1@160 m2@168
typedef _Atomic(_Complex int) t19;
// t19: 8/8
_Pragma("pack(push, 1)") struct r20 { unsigned __int128 m0:47 __attribute__((packed)); char m1; short m2:5; float m3; int m4:2; char m5:4; }; _Pragma("pack(pop)")
// struct r20: 28/1 m0@0 m1@128 m2@136 m3@152 m4@184 m5@216
struct r21 { _Bool m0:1; };
// struct r21: 1/1 m0@0
enum e22 { e22a = -129, e22b = 255 } __attribute__((aligned(4)));
// enum e22: 4/4
struct r23 { };
// struct r23: 0/1
struct r24 { int m0:32; char m1; };
// struct r24: 8/4 m0@0 m1@32
_Pragma("pack(push, 1)") struct r25 { struct r21 m0; long double m1; t3 m2[2]; struct { unsigned __int128 m3:5 __attribute__((aligned(4))); _Bool m4:1; char m5; }; int :0; char m6; long m7[]; }; _Pragma("pack(pop)")
// struct r25: 38/1 m0@0 m1@8 m2@136 m3@152 m4@280 m5@288 m6@296 m7@304
typedef float t26 __attribute__((vector_size(8)));
// t26: 8/8
struct r27 { };
// struct r27: 0/1
enum e28 { e28a = 0x7fffffff, e28b = -1 } __attribute__((aligned(16)));
// enum e28: 4/4
union r29 { long m0:2; short m1:8 __attribute__((aligned(4))); union r11 m2; unsigned short m3:15 __attribute__((aligned(8))); unsigned long m4:30; long m5:5; };
// union r29: 8/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
struct r30 { } __attribute__((packed));
// struct r30: 0/1
struct r31 { } __attribute__((packed));
// struct r31: 0/1
struct r32 { long m0:30; signed char m1:6; char m2[__alignof__(enum e22)]; union r29 m3; short m4:13; };
// struct r32: 32/8 m0@0 m1@32 m2@40 m3@128 m4@192
struct r33 { char m0; unsigned long :32; char m1:3; char m2; };
// struct r33: 12/4 m0@0 m1@64 m2@72
typedef t26 t34 __attribute__((aligned(32)));
// t34: 8/32
struct r35 { unsigned long long m0[3] __attribute__((packed)); char m1; unsigned long long m2; _Complex long long m3; unsigned short m4; char m5; } __attribute__((aligned(8))) __attribute__((ms_struct));
// struct r35: 64/8 m0@0 m1@192 m2@256 m3@320 m4@448 m5@464
struct r36 { struct r31 m0; unsigned long long m1:47; unsigned short m2:16; short :0 __attribute__((aligned(1))); unsigned m3; char m4:2; } __attribute__((packed));
// struct r36: 16/2 m0@0 m1@0 m2@64 m3@80 m4@112
struct r37 { enum e22 m0:7; unsigned long long m1:3; _Complex int m2; unsigned long long m3:8; unsigned long long m4; unsigned short m5:1; };
// struct r37: 48/8 m0@0 m1@64 m2@128 m3@192 m4@256 m5@320
enum e38 { e38a = -129, e38b = 1 };
// enum e38: 4/4
union r39 { long double m0 __attribute__((aligned(64))); char m1; struct r35 m2; unsigned long long m3; } __attribute__((aligned(4)));
// union r39: 64/64 m0@0 m1@0 m2@0 m3@0
_Pragma("pack(push, 4)") struct r40 { long long :0; unsigned __int128 m0[2]; unsigned __int128 m1; t14 m2[0]; long long m3; enum e22 m4; }; _Pragma("pack(pop)")
// struct r40: 60/4 m0@0 m1@256 m2@384 m3@384 m4@448
union r41 { unsigned m0:9 __attribute__((aligned(64))); t14 m1; long long m2:39; char m3 __attribute__((aligned(2))); long m4 __attribute__((packed)); char m5; };
// union r41: 64/64 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
_Pragma("pack(push, 16)") struct r42 { unsigned :32 __attribute__((packed)); char m0[__alignof__(signed char)]; signed char m1:6; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r42: 6/1 m0@32 m1@40
struct r43 { long long m0; struct r35 m1[3]; float m2; char m3; t14 m4; char m5; };
// struct r43: 288/32 m0@0 m1@64 m2@1600 m3@1632 m4@1792 m5@2048
typedef _Atomic(__int128) t44;
// t44: 16/16
struct r45 { struct r36 m0; _Bool m1[2]; char m2[__alignof__(t19)]; __int128 m3[]; } __attribute__((packed));
// struct r45: 26/1 m0@0 m1@128 m2@144 m3@208
struct r46 { char m0; };
// struct r46: 1/1 m0@0
_Pragma("pack(push, 2)") struct r47 { unsigned m0:1; float m1; unsigned __int128 m2:128; char m3; char m4[]; }; _Pragma("pack(pop)")
// struct r47: 26/2 m0@0 m1@32 m2@64 m3@192 m4@200
struct r48 { char m0:1; int m1:32; unsigned long long m2; };
// struct r48: 16/8 m0@0 m1@32 m2@64
typedef t19 t49[3];
// t49: 24/4
struct r50 { };
// struct r50: 0/1
typedef char t51 __attribute__((aligned(4)));
// t51: 1/4
struct r52 { long :0; float m0[3]; unsigned long m1:8; char m2; };
// struct r52: 20/4 m0@0 m1@96 m2@128
struct r53 { char m0; };
// struct r53: 1/1 m0@0
_Pragma("pack(push, 8)") struct r54 { _Bool m0; } __attribute__((packed)) __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r54: 1/1 m0@0
enum e55 { e55a = 1, e55b = -1 };
// enum e55: 4/4
struct r56 { unsigned char m0:7; long m1:3; } __attribute__((packed));
// struct r56: 5/1 m0@0 m1@8
enum e57 { e57a = -0x80000001LL, e57b = -1 };
// enum e57: 8/8
_Pragma("pack(push, 16)") struct r58 { short m0; unsigned short m1 __attribute__((packed)); char :0 __attribute__((packed)); } __attribute__((packed)) __attribute__((aligned(8))) __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r58: 8/8 m0@0 m1@16
typedef char t59 __attribute__((vector_size(4)));
// t59: 4/4
struct r60 { struct r54 m0; char m1; void * m2; char m3[2]; };
// struct r60: 24/8 m0@0 m1@8 m2@64 m3@128
struct r61 { unsigned m0:7 __attribute__((aligned(4))); int m1:15; long long m2:19; enum e38 m3:8; unsigned long m4:8 __attribute__((aligned(16))); _Complex double m5; char m6; };
// struct r61: 48/16 m0@0 m1@7 m2@64 m3@128 m4@136 m5@192 m6@320
enum e62 { e62a = -1, e62b = 0 };
// enum e62: 4/4
struct r63 { _Bool m0:1 __attribute__((aligned(4))); char m1; };
// struct r63: 4/4 m0@0 m1@8
typedef signed char t64[1];
// t64: 1/1
_Pragma("pack(push, 16)") struct r65 { unsigned short m0[2]; char m1; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r65: 5/1 m0@0 m1@32
struct r66 { enum e28 m0:8; unsigned char m1:8; long m2:32; _Bool :1; } __attribute__((gcc_struct));
// struct r66: 12/4 m0@0 m1@8 m2@32
struct r67 { long m0:15; char m1:3; enum e28 m2:4 __attribute__((packed)); char m3:5; int m4:32 __attribute__((aligned(8))); char m5; };
// struct r67: 24/8 m0@0 m1@32 m2@40 m3@72 m4@128 m5@160
