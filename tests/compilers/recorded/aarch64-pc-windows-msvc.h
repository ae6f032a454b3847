/* Written by the `record` example, with the answers of `clang-19 --target=aarch64-pc-windows-msvc`. */
_Pragma("pack(push, 8)") struct r0 { char m0; }; _Pragma("pack(pop)")
// struct r0: 1/1 m0@0
struct r1 { signed char m0 __attribute__((aligned(8))); struct r0 m1; float m2; char m3; };
// struct r1: 16/8 m0@0 m1@8 m2@32 m3@64
struct r2 { char m0; };
// struct r2: 1/1 m0@0
struct r3 { short m0:7; unsigned _BitInt(24) m1:7; char m2; };
// struct r3: 12/4 m0@0 m1@32 m2@64
typedef struct r3 t4[2];
// t4: 24/4
_Pragma("pack(push, 2)") struct r5 { union { char m0:3; char m1[__alignof__(_Complex long double)]; unsigned short m2:3; long double m3; struct r1 m4 __attribute__((packed)); char m5; } __attribute__((ms_struct)); struct r2 m6[3]; char m7; struct r3 m8 __attribute__((packed)); char m9:5; unsigned m10:2; char m11; } __attribute__((aligned(64))); _Pragma("pack(pop)")
// struct r5: 64/64 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@128 m7@152 m8@160 m9@256 m10@272 m11@304
typedef char t6[3];
// t6: 3/1
_Pragma("pack(push, 2)") struct r7 { _BitInt(7) m0:6; _BitInt(7) :0; char m1; }; _Pragma("pack(pop)")
// struct r7: 2/1 m0@0 m1@8
struct r8 { long m0:7; char m1; } __attribute__((aligned(64)));
// struct r8: 64/64 m0@0 m1@32
struct r9 { char m0; t6 m1; char m2; char m3[3]; _Alignas(64) signed char m4; char m5; };
// struct r9: 128/64 m0@0 m1@8 m2@32 m3@40 m4@512 m5@520
struct r10 { __int128 m0; unsigned char :6; char m1; };
// struct r10: 32/16 m0@0 m1@136
struct r11 { unsigned __int128 m0:103; unsigned _BitInt(24) m1:2; char m2; } __attribute__((packed));
// struct r11: 21/1 m0@0 m1@128 m2@160
typedef unsigned short t12 __attribute__((aligned(64)));
// t12: 2/64
struct r13 { struct r0 m0; t4 m1; union { unsigned long long m2:47; unsigned __int128 m3:6; int m4:4; unsigned :0; int m5:16 __attribute__((packed)); unsigned _BitInt(24) :0; char m6; } __attribute__((aligned(64))); char m7; } __attribute__((packed)) __attribute__((aligned(64)));
// struct r13: 192/64 m0@0 m1@8 m2@512 m3@512 m4@512 m5@512 m6@512 m7@1024
typedef __builtin_va_list t14[3];
// t14: 24/8
struct r15 { char m0:1; double m1; struct r7 m2; union { unsigned m3:8; char m4; } __attribute__((packed)); long m5; char m6; };
// struct r15: 32/8 m0@0 m1@64 m2@128 m3@144 m4@144 m5@192 m6@224
struct r16 { unsigned long m0[2]; unsigned long m1:31; _BitInt(7) m2:2; long long m3:35; char :2; _Bool m4:1 __attribute__((packed)); char m5; signed char m6[]; };
// struct r16: 32/8 m0@0 m1@64 m2@96 m3@128 m4@194 m5@200 m6@208
typedef unsigned _BitInt(24) t17 __attribute__((aligned(64)));
// t17: 4/64
struct r18 { _BitInt(7) :0; signed char m0; unsigned __int128 m1:90; unsigned short m2; char m3; } __attribute__((packed));
// struct r18: 20/1 m0@0 m1@8 m2@136 m3@152
enum e19 { e19a = 32767, e19b = -129 };
// enum e19: 4/4
union r20 { unsigned _BitInt(24) m0:5; unsigned m1:2; char m2; };
// union r20: 4/1 m0@0 m1@0 m2@0
typedef short t21 __attribute__((aligned(64)));
// t21: 2/64
_Pragma("pack(push, 4)") struct r22 { struct r15 m0[2]; char m1; }; _Pragma("pack(pop)")
// struct r22: 68/4 m0@0 m1@512
_Pragma("pack(push, 1)") struct r23 { struct r13 m0; void * m1; unsigned _BitInt(24) :24; char m2 __attribute__((aligned(4))); char m3; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r23: 256/64 m0@0 m1@1536 m2@1632 m3@1640
struct r24 { unsigned _BitInt(24) m0; unsigned long long m1:32; unsigned m2:8; long m3:9; struct r9 m4[1]; unsigned long m5:9; char m6; } __attribute__((aligned(64))) __attribute__((gcc_struct));
// struct r24: 256/64 m0@0 m1@64 m2@128 m3@136 m4@512 m5@1536 m6@1568
struct r25 { unsigned char m0 __attribute__((packed)); unsigned long long m1; struct r8 m2[2]; int :5; unsigned short m3 __attribute__((packed)) __attribute__((aligned(2))); char m4[__alignof__(char)]; char m5; };
// struct r25: 256/64 m0@0 m1@64 m2@512 m3@1568 m4@1584 m5@1592
union r26 { char m0[__alignof__(t14)]; __int128 m1; _Bool m2 __attribute__((aligned(32))); char m3; union { char m4:7 __attribute__((packed)); unsigned short m5; enum e19 m6 __attribute__((packed)); signed char m7:3; unsigned long long m8:1; char m9; }; t21 m10 __attribute__((packed)); char m11; };
// union r26: 64/64 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0 m7@0 m8@0 m9@0 m10@0 m11@0
typedef struct r15 t27 __attribute__((aligned(64)));
// t27: 32/64
struct r28 { signed char m0:8; int m1:18; char m2; } __attribute__((aligned(64)));
// struct r28: 64/64 m0@0 m1@32 m2@64
typedef unsigned char t29 __attribute__((aligned(64)));
// t29: 1/64
struct r30 { _Complex double m0; _Bool m1:1; long m2 __attribute__((aligned(8))); t14 m3; char m4[1]; char m5; };
// struct r30: 64/8 m0@0 m1@128 m2@192 m3@256 m4@448 m5@456
_Pragma("pack(push, 1)") union r31 { enum e19 m0; unsigned __int128 m1; t27 m2 __attribute__((aligned(1))); char m3; } __attribute__((aligned(64))); _Pragma("pack(pop)")
// union r31: 64/64 m0@0 m1@0 m2@0 m3@0
_Pragma("pack(push, 8)") struct r32 { unsigned long m0:8; t21 m1; unsigned m2:16; long long m3:4; __int128 m4:95; char m5; } __attribute__((aligned(64))); _Pragma("pack(pop)")
// struct r32: 128/64 m0@0 m1@512 m2@544 m3@576 m4@640 m5@768
struct r33 { unsigned long long m0:3; long m1:14; char m2; } __attribute__((gcc_struct));
// struct r33: 16/8 m0@0 m1@64 m2@96
struct r34 { char m0; long m1[]; };
// struct r34: 4/4 m0@0 m1@32
_Pragma("pack(push, 16)") struct r35 { long long m0:2; long long m1; signed char m2:3; char m3; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r35: 18/1 m0@0 m1@64 m2@128 m3@136
typedef void * t36 __attribute__((aligned(64)));
// t36: 8/64
struct r37 { char m0; };
// struct r37: 1/1 m0@0
struct r38 { unsigned long long m0; char m1; };
// struct r38: 16/8 m0@0 m1@64
enum e39 { e39a = 65536, e39b = 128 };
// enum e39: 4/4
struct r40 { double m0; unsigned long long m1; _BitInt(7) m2; char m3; };
// struct r40: 24/8 m0@0 m1@64 m2@128 m3@136
typedef __int128 t41 __attribute__((aligned(64)));
// t41: 16/64
_Pragma("pack(push, 1)") struct r42 { t27 m0; char m1; _Complex double m2; char m3; }; _Pragma("pack(pop)")
// struct r42: 64/64 m0@0 m1@256 m2@264 m3@392
struct r43 { unsigned _BitInt(24) m0:5; char m1; } __attribute__((aligned(64)));
// struct r43: 64/64 m0@0 m1@32
typedef __int128 t44 __attribute__((aligned(64)));
// t44: 16/64
union r45 { _Bool m0:1; unsigned char :0; char m1; };
// union r45: 1/1 m0@0 m1@0
struct r46 { int :0; struct r33 m0; unsigned long long m1:5; __int128 m2:32; struct r35 m3; _Complex long double m4; char m5; } __attribute__((aligned(64))) __attribute__((gcc_struct));
// struct r46: 128/64 m0@0 m1@128 m2@256 m3@384 m4@576 m5@704
struct r47 { int m0; _Complex double m1; enum e39 :1 __attribute__((packed)); char m2; };
// struct r47: 32/8 m0@0 m1@64 m2@224
struct r48 { short m0:8; __builtin_va_list m1; unsigned long long m2:1; _Bool m3; long double m4; char m5; };
// struct r48: 48/8 m0@0 m1@64 m2@128 m3@192 m4@256 m5@320
enum e49 { e49a = 0xffffffff, e49b = 255 };
// enum e49: 4/4
struct r50 { char m0; unsigned __int128 m1[]; };
// struct r50: 16/16 m0@0 m1@128
typedef struct r46 t51;
// t51: 128/64
_Pragma("pack(push, 8)") struct r52 { union r45 m0; t41 m1; char m2; }; _Pragma("pack(pop)")
// struct r52: 128/64 m0@0 m1@512 m2@640
struct r53 { unsigned m0:8; t44 m1; long long m2:64; long :0; short m3:4; char m4; } __attribute__((packed));
// struct r53: 128/64 m0@0 m1@512 m2@640 m3@704 m4@720
struct r54 { long :20; unsigned long long m0:27; struct r35 m1; char m2; };
// struct r54: 40/8 m0@64 m1@128 m2@272
struct r55 { char m0:3; long long m1[1]; unsigned m2:14; short m3:5; unsigned short m4:16; char m5:4; char m6; };
// struct r55: 32/8 m0@0 m1@64 m2@128 m3@160 m4@176 m5@192 m6@200
_Pragma("pack(push, 1)") struct r56 { long long :0; union r45 m0; __int128 m1:128; t51 m2; _Complex long double m3[1]; char m4; }; _Pragma("pack(pop)")
// struct r56: 256/64 m0@0 m1@8 m2@512 m3@1536 m4@1664
struct r57 { unsigned _BitInt(24) m0:24; short m1; int m2:7; char m3:1; t41 m4; char m5; };
// struct r57: 128/64 m0@0 m1@32 m2@64 m3@96 m4@512 m5@640
struct r58 { char m0; };
// struct r58: 1/1 m0@0
struct r59 { int m0:21; union { _BitInt(7) m1; _Complex int m2; char m3:8; _Complex double m4 __attribute__((packed)); _BitInt(7) m5:3; char m6; }; _Bool m7; char m8; };
// struct r59: 24/4 m0@0 m1@32 m2@32 m3@32 m4@32 m5@32 m6@32 m7@160 m8@168
union r60 { t21 m0; unsigned long long m1[3]; t36 m2 __attribute__((aligned(2))); struct r57 m3; void * m4; union { _Bool m5; t17 m6; char m7; }; char m8; };
// union r60: 128/64 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0 m7@0 m8@0
struct r61 { struct r58 m0; char m1; };
// struct r61: 2/1 m0@0 m1@8
enum e62 { e62a = 255, e62b = 1 };
// enum e62: 4/4
struct r63 { struct r53 m0; _Complex float m1; char m2[__alignof__(__int128)]; float m3[2]; char m4; };
// struct r63: 192/64 m0@0 m1@1024 m2@1088 m3@1216 m4@1280
struct r64 { short m0:3 __attribute__((packed)); unsigned _BitInt(24) :22; unsigned long m1:20; char m2; };
// struct r64: 16/4 m0@0 m1@64 m2@96
_Pragma("pack(push, 8)") union r65 { enum e49 m0[3]; float m1[1]; struct r52 m2; float m3; struct r52 m4; char m5; }; _Pragma("pack(pop)")
// union r65: 128/64 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
