/* Written by the `record` example, with the answers of `clang-19 --target=i686-pc-windows-msvc -Wno-incompatible-ms-struct`. */
typedef _Atomic(signed char) t0;
// t0: 1/1
struct r1 { unsigned char m0:8; unsigned long long m1:23; char m2; };
// struct r1: 24/8 m0@0 m1@64 m2@128
struct r2 { char m0; } __attribute__((aligned(4)));
// struct r2: 4/4 m0@0
struct r3 { _BitInt(7) m0:7; unsigned long long m1:7; signed char m2:6; t0 m3; char m4; };
// struct r3: 24/8 m0@0 m1@64 m2@128 m3@136 m4@144
enum e4 { e4a = 0x7fffffffffffffff, e4b = 1 };
// enum e4: 4/4
union r5 { struct r1 m0[1] __attribute__((aligned(8))); void * m1; char m2 __attribute__((packed)); _Complex long double m3; struct r3 m4; long m5:6; char m6; };
// union r5: 24/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0
struct r6 { unsigned m0:12; int m1:7; char m2:4; char m3; };
// struct r6: 8/4 m0@0 m1@12 m2@32 m3@40
union r7 { signed char m0:4; char m1; };
// union r7: 1/1 m0@0 m1@0
enum e8 { e8a = 255, e8b = 255 };
// enum e8: 4/4
_Pragma("pack(push, 1)") struct r9 { signed char m0:8; char m1:8; _Bool m2 __attribute__((aligned(4))); _BitInt(7) :0; char m3; } __attribute__((packed)) __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r9: 8/4 m0@0 m1@8 m2@32 m3@40
struct r10 { double m0; unsigned char m1:2 __attribute__((aligned(4))); double m2; struct { long double m3; _Alignas(64) _Complex long long m4; enum e8 m5; enum e8 m6; enum e8 m7; char m8; }; char m9; };
// struct r10: 256/64 m0@0 m1@64 m2@128 m3@512 m4@1024 m5@1152 m6@1184 m7@1216 m8@1248 m9@1536
typedef float t11 __attribute__((vector_size(4)));
// t11: 4/4
union r12 { char m0; };
// union r12: 1/1 m0@0
struct r13 { unsigned short m0:4; unsigned short m1:3; char m2; };
// struct r13: 4/2 m0@0 m1@4 m2@16
typedef long long volatile t14 __attribute__((aligned(2)));
// t14: 8/2
struct r15 { char m0; };
// struct r15: 1/1 m0@0
struct __declspec(align(64)) r16 { signed char m0:8; _Bool m1:1; enum e4 m2; _BitInt(7) :0; _BitInt(7) m3; enum e8 m4:7; char m5; };
// struct r16: 64/64 m0@0 m1@8 m2@32 m3@64 m4@96 m5@128
typedef _Atomic(char) t17;
// t17: 1/1
struct r18 { char m0; long long m1[]; };
// struct r18: 8/8 m0@0 m1@64
_Pragma("pack(push, 4)") struct r19 { long long m0:2 __attribute__((packed)); char m1:8; t14 m2:16; char m3:4; unsigned long long :9 __attribute__((aligned(4))); t14 m4:32; char m5; }; _Pragma("pack(pop)")
// struct r19: 36/4 m0@0 m1@64 m2@96 m3@160 m4@201 m5@256
enum e20 { e20a = -128, e20b = 255 } __attribute__((packed));
// enum e20: 4/4
struct r21 { double m0; char m1; };
// struct r21: 16/8 m0@0 m1@64
typedef void * volatile t22 __attribute__((aligned(2)));
// t22: 4/2
struct r23 { enum e8 m0:6; long :0 __attribute__((aligned(8))); char m1:2; long m2:9; t14 m3; _BitInt(7) m4:7; char m5; };
// struct r23: 32/8 m0@0 m1@64 m2@96 m3@128 m4@192 m5@200
enum e24 { e24a = 256, e24b = 127 } __attribute__((packed));
// enum e24: 4/4
struct r25 { char :7; unsigned m0:16; char :0; char m1; };
// struct r25: 12/4 m0@32 m1@64
typedef _Complex double t26 __attribute__((aligned(32)));
// t26: 16/32
_Pragma("pack(push, 8)") union r27 { long m0; char m1; }; _Pragma("pack(pop)")
// union r27: 4/4 m0@0 m1@0
struct r28 { char m0[__alignof__(char)]; unsigned _BitInt(24) m1:7; char m2; };
// struct r28: 12/4 m0@0 m1@32 m2@64
typedef unsigned volatile t29 __attribute__((aligned(1)));
// t29: 4/1
struct r30 { _Complex float m0 __attribute__((aligned(4))); unsigned long m1:8; _Complex double m2; short m3:4; char m4; };
// struct r30: 40/8 m0@0 m1@64 m2@128 m3@256 m4@272
union r31 { char m0:8; float m1; char m2:7 __attribute__((packed)); char m3:6; char m4[_Alignof(short)]; char m5; };
// union r31: 4/4 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
typedef long t32 __attribute__((aligned(16)));
// t32: 4/16
union __declspec(align(64)) r33 { double m0; char m1:6; char m2; };
// union r33: 64/64 m0@0 m1@0 m2@0
struct __declspec(align(64)) r34 { long m0:32; t0 m1[3]; char :8; enum e4 m2:5; __declspec(align(16)) t32 m3; char m4; };
// struct r34: 64/64 m0@0 m1@32 m2@64 m3@128 m4@160
_Pragma("pack(push, 8)") struct r35 { long m0 __attribute__((packed)); __declspec(align(16)) enum e24 m1 __attribute__((packed)); char m2; }; _Pragma("pack(pop)")
// struct r35: 32/16 m0@0 m1@128 m2@160
union r36 { short m0:10; char m1; };
// union r36: 2/1 m0@0 m1@0
enum e37 { e37a = 1, e37b = 128 };
// enum e37: 4/4
union r38 { char m0; } __attribute__((ms_struct));
// union r38: 1/1 m0@0
struct r39 { char m0; long m1[3]; unsigned char m2:3; char m3; } __attribute__((aligned(4)));
// struct r39: 20/4 m0@0 m1@32 m2@128 m3@136
typedef _Complex int t40 __attribute__((aligned(64)));
// t40: 8/64
struct r41 { char m0; unsigned short m1:2 __attribute__((aligned(1))); short m2:2 __attribute__((aligned(64))); short m3; union r38 m4; char m5; };
// struct r41: 8/2 m0@0 m1@16 m2@18 m3@32 m4@48 m5@56
union r42 { long m0:27; char m1; };
// union r42: 4/1 m0@0 m1@0
_Pragma("pack(push, 16)") struct r43 { char m0 __attribute__((aligned(2))); t17 m1; __declspec(align(4)) char m2; char m3; }; _Pragma("pack(pop)")
// struct r43: 8/4 m0@0 m1@8 m2@32 m3@40
struct r44 { unsigned short m0:1; t32 m1:5; unsigned short m2:15; unsigned m3:1; char m4:6; unsigned long m5:4; char m6; } __attribute__((ms_struct));
// struct r44: 48/16 m0@0 m1@128 m2@160 m3@192 m4@224 m5@256 m6@288
struct r45 { unsigned char m0:5; unsigned :7; _Bool :0; _Bool m1:1; long long :9; t14 m2:7; char m3; } __attribute__((aligned(4)));
// struct r45: 32/8 m0@0 m1@64 m2@137 m3@192
struct r46 { union r42 m0; t22 m1; long long m2:2; enum e20 m3:6; struct r39 m4; _Complex long long m5; char m6; } __attribute__((gcc_struct));
// struct r46: 64/8 m0@0 m1@32 m2@64 m3@128 m4@160 m5@320 m6@448
struct r47 { unsigned long m0; enum e8 m1; char m2; } __attribute__((ms_struct));
// struct r47: 12/4 m0@0 m1@32 m2@64
typedef unsigned _BitInt(24) volatile t48 __attribute__((aligned(2)));
// t48: 4/2
struct r49 { unsigned long long :43; char m0:8; unsigned short m1:4; unsigned short m2:8; long long m3:40 __attribute__((aligned(2))); char m4:4; char m5; };
// struct r49: 32/8 m0@64 m1@80 m2@84 m3@128 m4@192 m5@200
_Pragma("pack(push, 8)") struct r50 { unsigned long m0; char m1; }; _Pragma("pack(pop)")
// struct r50: 8/4 m0@0 m1@32
typedef union r38 t51 __attribute__((aligned(1)));
// t51: 1/1
struct r52 { char m0; };
// struct r52: 1/1 m0@0
_Pragma("pack(push, 1)") struct r53 { long :0; t14 m0:3; unsigned char m1:8; unsigned long m2:23 __attribute__((packed)); char m3; }; _Pragma("pack(pop)")
// struct r53: 14/2 m0@0 m1@64 m2@72 m3@104
_Pragma("pack(push, 4)") struct r54 { unsigned _BitInt(24) :5; char m0:2; unsigned m1:2; enum e20 m2:8; long m3:9 __attribute__((packed)); long long :34 __attribute__((aligned(16))); char m4; }; _Pragma("pack(pop)")
// struct r54: 32/16 m0@32 m1@64 m2@66 m3@74 m4@192
typedef unsigned _BitInt(24) volatile t55 __attribute__((aligned(4)));
// t55: 4/4
_Pragma("pack(push, 16)") union r56 { _Bool m0; int m1:8 __attribute__((packed)); long m2:32; char m3:8 __attribute__((packed)); signed char m4:8; long long m5:3; char m6; }; _Pragma("pack(pop)")
// union r56: 8/1 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0
struct r57 { int m0:4; char m1; unsigned m2:8 __attribute__((aligned(1))); char m3; } __attribute__((packed));
// struct r57: 10/1 m0@0 m1@32 m2@40 m3@72
_Pragma("pack(push, 1)") struct r58 { char :0; int m0:12; __declspec(align(32)) char m1; unsigned long m2:12; struct r45 m3; char m4; }; _Pragma("pack(pop)")
// struct r58: 96/32 m0@0 m1@256 m2@264 m3@320 m4@576
enum e59 { e59a = -1, e59b = -128 };
// enum e59: 4/4
_Pragma("pack(push, 4)") struct r60 { signed char m0:2; int m1; char m2; t55 m3:10; t55 m4:1; char m5; }; _Pragma("pack(pop)")
// struct r60: 20/4 m0@0 m1@32 m2@64 m3@96 m4@106 m5@128
union r61 { union r56 m0; _BitInt(7) m1:3; struct r47 m2; union r56 m3; char m4; } __attribute__((packed));
// union r61: 12/1 m0@0 m1@0 m2@0 m3@0 m4@0
union r62 { union r56 m0 __attribute__((packed)); char m1; long long m2:64; union r61 m3; char m4; } __attribute__((gcc_struct));
// union r62: 12/1 m0@0 m1@0 m2@0 m3@0 m4@0
struct r63 { struct r53 m0; unsigned long long m1:9; char m2; long long m3[1]; _Bool m4; long long :0; char m5; } __attribute__((gcc_struct));
// struct r63: 48/8 m0@0 m1@128 m2@192 m3@256 m4@320 m5@328
typedef unsigned char t64 __attribute__((aligned(2)));
// t64: 1/2
struct r65 { _Bool m0:1; char m1; } __attribute__((packed));
// struct r65: 2/1 m0@0 m1@8
_Pragma("pack(push, 2)") struct r66 { _BitInt(7) m0:7; long long m1:8; char m2:7 __attribute__((packed)); char m3; } __attribute__((aligned(4))); _Pragma("pack(pop)")
// struct r66: 12/4 m0@0 m1@16 m2@80 m3@88
union r67 { union r61 m0; _Bool m1[1]; _BitInt(7) m2:6; char m3; };
// union r67: 12/1 m0@0 m1@0 m2@0 m3@0
struct r68 { char m0; } __attribute__((packed)) __attribute__((gcc_struct));
// struct r68: 1/1 m0@0
