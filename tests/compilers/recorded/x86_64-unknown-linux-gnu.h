/* Written by the `record` example, with the answers of `x86_64-linux-gnu-gcc`. */
enum e0 { e0a = -1, e0b = 0 };
// enum e0: 4/4
struct r1 { char m0:4; char m1; };
// struct r1: 2/1 m0@0 m1@8
_Pragma("pack(push, 8)") struct r2 { struct r1 m0; long double m1 __attribute__((aligned(8))); char m2:2; long long m3:6; char m4:5; long m5; }; _Pragma("pack(pop)")
// struct r2: 40/8 m0@0 m1@64 m2@192 m3@194 m4@200 m5@256
typedef __int128 t3 __attribute__((aligned(8)));
// t3: 16/8
_Pragma("pack(push, 8)") union r4 { unsigned __int128 :2; t3 m0:98; unsigned char m1:1; __int128 m2:14; long m3:51; unsigned long long m4:8; }; _Pragma("pack(pop)")
// union r4: 16/8 m0@0 m1@0 m2@0 m3@0 m4@0
struct r5 { struct { long long m0; char m1; _Complex float m2; union r4 m3; struct r2 m4 __attribute__((aligned(4))); }; struct r2 m5; enum e0 m6; short m7; long m8; struct r2 m9[0]; } __attribute__((gcc_struct));
// struct r5: 136/8 m0@0 m1@64 m2@96 m3@192 m4@320 m5@640 m6@960 m7@992 m8@1024 m9@1088
enum e6 { e6a = 1, e6b = 128 };
// enum e6: 4/4
struct r7 { short m0[2]; int m1 __attribute__((packed)); enum e0 m2; char m3; struct r1 m4; char m5; };
// struct r7: 16/4 m0@0 m1@32 m2@64 m3@96 m4@104 m5@120
union r8 { long long :0; union r4 m0; };
// union r8: 16/8 m0@0
_Pragma("pack(push, 1)") struct r9 { }; _Pragma("pack(pop)")
// struct r9: 0/1
union r10 { unsigned long long m0:5; t3 m1:77 __attribute__((aligned(32))); unsigned char m2:6; };
// union r10: 32/32 m0@0 m1@0 m2@0
struct r11 { struct r9 m0[2]; long long :0; t3 :0; } __attribute__((aligned(2)));
// struct r11: 0/2 m0@0
union r12 { unsigned __int128 m0:8; _Complex long double m1; long long m2:3; _Bool m3:1; _Bool m4:1; unsigned long long m5:30; };
// union r12: 32/16 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
typedef unsigned long t13 __attribute__((aligned(4)));
// t13: 8/4
struct r14 { _Complex long double m0; __int128 m1:26; struct r2 m2; char m3[0]; _Bool m4:1; } __attribute__((gcc_struct));
// struct r14: 96/16 m0@0 m1@256 m2@320 m3@640 m4@640
enum e15 { e15a = 255, e15b = -129 };
// enum e15: 4/4
struct r16 { unsigned long m0; struct r11 m1; };
// struct r16: 8/8 m0@0 m1@64
typedef long long t17 __attribute__((aligned(8)));
// t17: 8/8
struct r18 { _Complex long double m0; short :2; } __attribute__((gcc_struct));
// struct r18: 48/16 m0@0
typedef struct r5 t19 __attribute__((aligned(1)));
// t19: 136/1
union r20 { void * m0; long m1[0]; struct { long long :0; short m2:16; }; } __attribute__((packed));
// union r20: 8/1 m0@0 m1@0 m2@0
struct r21 { union { }; union { char m0:5; _Float128 m1; unsigned char m2[3]; char m3; } __attribute__((aligned(32))); _Complex int m4; union r4 m5; char m6; };
// struct r21: 64/32 m0@0 m1@0 m2@0 m3@0 m4@256 m5@320 m6@448
_Pragma("pack(push, 16)") struct r22 { double m0; unsigned long m1; __builtin_va_list m2; int m3; unsigned long m4; }; _Pragma("pack(pop)")
// struct r22: 56/8 m0@0 m1@64 m2@128 m3@320 m4@384
_Pragma("pack(push, 2)") union r23 { _Bool m0:1; signed char :0 __attribute__((aligned(32))); t3 m1:16; float m2; __int128 m3:36 __attribute__((packed)); }; _Pragma("pack(pop)")
// union r23: 6/2 m0@0 m1@0 m2@0 m3@0
struct r24 { unsigned __int128 m0:47; unsigned __int128 m1:9; unsigned short m2:4; } __attribute__((gcc_struct));
// struct r24: 16/16 m0@0 m1@47 m2@56
typedef unsigned char t25 __attribute__((aligned(8)));
// t25: 1/8
struct r26 { t17 m0; char m1[__alignof__(struct r21)]; char m2[__alignof__(char)]; _Bool :1; char m3:3; } __attribute__((gcc_struct));
// struct r26: 48/8 m0@0 m1@64 m2@320 m3@329
enum e27 { e27a = 32768, e27b = 128 } __attribute__((packed));
// enum e27: 2/2
struct r28 { long long :0 __attribute__((packed)) __attribute__((aligned(1))); unsigned m0:14 __attribute__((packed)); long long m1:3; short m2:9; char m3; };
// struct r28: 8/8 m0@0 m1@14 m2@17 m3@32
struct r29 { };
// struct r29: 0/1
enum e30 { e30a = 0, e30b = 1 } __attribute__((packed));
// enum e30: 1/1
_Pragma("pack(push, 2)") struct r31 { unsigned __int128 m0; _Complex float m1; char m2; }; _Pragma("pack(pop)")
// struct r31: 26/2 m0@0 m1@128 m2@192
struct r32 { enum e30 m0 __attribute__((aligned(64))); t19 m1; int m2; _Complex float m3; short m4; } __attribute__((aligned(16)));
// struct r32: 192/64 m0@0 m1@8 m2@1120 m3@1152 m4@1216
struct r33 { t3 m0:4 __attribute__((aligned(16))); unsigned __int128 m1:16 __attribute__((aligned(64))); char m2; } __attribute__((gcc_struct));
// struct r33: 128/64 m0@0 m1@512 m2@528
struct r34 { struct { }; struct r28 m0; long m1:4; signed char :0; };
// struct r34: 16/8 m0@0 m1@64
_Pragma("pack(push, 8)") struct r35 { long m0; signed char :0; enum e30 :0; signed char :7; }; _Pragma("pack(pop)")
// struct r35: 16/8 m0@0
enum e36 { e36a = 65535, e36b = 255 } __attribute__((packed));
// enum e36: 2/2
struct r37 { _Bool m0:1; __int128 m1:66; short m2:8; int :16; };
// struct r37: 16/16 m0@0 m1@1 m2@67
typedef short t38 __attribute__((aligned(2)));
// t38: 2/2
struct r39 { char m0:1; };
// struct r39: 1/1 m0@0
struct r40 { unsigned m0:1; unsigned short m1:2; unsigned long m2; struct { unsigned long long m3[2]; _Complex double m4[3] __attribute__((aligned(8))); }; };
// struct r40: 80/8 m0@0 m1@1 m2@64 m3@128 m4@256
union r41 { } __attribute__((aligned(32)));
// union r41: 0/32
struct r42 { signed char m0:7; unsigned long long m1:3; long long m2:37; signed char m3:3 __attribute__((aligned(2))); _Complex float m4 __attribute__((packed)) __attribute__((aligned(2))); };
// struct r42: 16/8 m0@0 m1@7 m2@10 m3@48 m4@64
enum e43 { e43a = 65536, e43b = -128 } __attribute__((packed));
// enum e43: 4/4
struct r44 { __int128 :61 __attribute__((aligned(2))); t13 :0; union r41 m0; };
// struct r44: 32/32 m0@256
struct r45 { struct r39 m0; struct r33 m1[0]; unsigned long long m2; double m3; };
// struct r45: 128/64 m0@0 m1@512 m2@512 m3@576
typedef __int128 t46 __attribute__((aligned(2)));
// t46: 16/2
_Pragma("pack(push, 16)") struct r47 { unsigned long m0:1 __attribute__((aligned(4))); signed char :0; unsigned char m1; char m2; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r47: 8/8 m0@0 m1@8 m2@16
struct r48 { long double m0; unsigned short m1:3 __attribute__((packed)); unsigned long m2 __attribute__((packed)); long double m3; t25 m4; long double m5; char m6; };
// struct r48: 96/16 m0@0 m1@128 m2@136 m3@256 m4@384 m5@512 m6@640
typedef signed char t49 __attribute__((aligned(2)));
// t49: 1/2
struct r50 { unsigned short m0; char m1; };
// struct r50: 4/2 m0@0 m1@16
union r51 { char m0[__alignof__(__builtin_va_list)]; _Complex float m1; char m2:8; char m3; char m4 __attribute__((packed)); char :0 __attribute__((packed)); char m5; };
// union r51: 8/4 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
union r52 { __int128 m0:4; };
// union r52: 16/16 m0@0
struct r53 { int m0:8; enum e27 :0; _Bool m1:1 __attribute__((aligned(8))); _Bool m2:1; long m3:4; t17 m4:23; } __attribute__((aligned(32)));
// struct r53: 32/32 m0@0 m1@64 m2@65 m3@66 m4@70
_Pragma("pack(push, 16)") struct r54 { long m0:3; _Float128 m1 __attribute__((aligned(32))); t17 m2; unsigned m3:6; t13 m4; char m5; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r54: 64/16 m0@0 m1@128 m2@256 m3@320 m4@328 m5@392
struct r55 { unsigned char m0; _Complex double m1[3] __attribute__((aligned(4))); struct r50 m2; void * m3[1] __attribute__((aligned(4))); struct r54 m4; char m5; };
// struct r55: 160/16 m0@0 m1@64 m2@448 m3@512 m4@640 m5@1152
enum e56 { e56a = 0x80000000, e56b = 255 };
// enum e56: 4/4
union r57 { union r52 m0; _Alignas(64) unsigned long long m1; long m2:14; t25 m3:8; } __attribute__((gcc_struct));
// union r57: 64/64 m0@0 m1@0 m2@0 m3@0
_Pragma("pack(push, 16)") struct r58 { union { enum e15 :0; char m0:8; char m1; } __attribute__((aligned(8))); } __attribute__((packed)); _Pragma("pack(pop)")
// struct r58: 8/1 m0@0 m1@0
struct r59 { unsigned short m0:4; long long m1:16; unsigned __int128 m2:7; };
// struct r59: 16/16 m0@0 m1@4 m2@20
union r60 { __builtin_va_list m0[2]; long m1; _Complex int m2; float m3 __attribute__((aligned(16))); t19 m4; union r57 m5; };
// union r60: 192/64 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
struct r61 { } __attribute__((packed));
// struct r61: 0/1
typedef _Atomic(enum e56) t62;
// t62: 4/4
union r63 { } __attribute__((aligned(8)));
// union r63: 0/8
enum e64 { e64a = 0x80000000, e64b = 255 };
// enum e64: 4/4
struct r65 { unsigned long m0:5; enum e43 m1:2; unsigned :6; _Bool m2:1; enum e27 m3; enum e27 :8; char m4; };
// struct r65: 8/8 m0@0 m1@5 m2@13 m3@16 m4@40
struct r66 { char m0:8 __attribute__((aligned(4))); unsigned __int128 m1; char m2; char m3; };
// struct r66: 48/16 m0@0 m1@128 m2@256 m3@264
union r67 { unsigned __int128 m0; } __attribute__((packed)) __attribute__((ms_struct));
// union r67: 16/1 m0@0
