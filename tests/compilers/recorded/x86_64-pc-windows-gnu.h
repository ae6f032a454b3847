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
struct r7 { union { union r2 m0; enum e5 :0; _Complex int m1; t3 m2; }; int m3:1; unsigned long long m4:8 __attribute__((packed)); short m5:8; long m6:5; char :8; } __attribute__((ms_struct));
// struct r7: 80/16 m0@0 m1@0 m2@0 m3@384 m4@416 m5@480 m6@512
struct r8 { union r2 m0[2]; char m1:8; _Complex long long m2; long m3; } __attribute__((gcc_struct));
// struct r8: 128/16 m0@0 m1@768 m2@832 m3@960
struct r9 { unsigned long long m0:16; } __attribute__((packed));
// struct r9: 8/1 m0@0
union r10 { _Complex double m0[3]; } __attribute__((ms_struct));
// union r10: 48/8 m0@0
union r11 { short m0:16 __attribute__((packed)); t3 m1[3] __attribute__((aligned(4))); };
// union r11: 4/4 m0@0 m1@0
_Pragma("pack(push, 4)") struct r12 { char m0[_Alignof(long)]; long double m1[3] __attribute__((packed)); unsigned m2:32; }; _Pragma("pack(pop)")
// struct r12: 56/4 m0@0 m1@32 m2@416
struct r13 { _Complex long long m0 __attribute__((packed)); union r11 m1; struct r8 m2; struct r12 m3; };
// struct r13: 224/16 m0@0 m1@128 m2@256 m3@1280
struct r14 { unsigned m0:10; short m1:16; char m2:8 __attribute__((aligned(2))); long m3; t1 m4[3] __attribute__((packed)) __attribute__((aligned(2))); };
// struct r14: 156/4 m0@0 m1@32 m2@48 m3@64 m4@96
typedef signed char t15 __attribute__((aligned(64)));
// t15: 1/64
struct r16 { };
// struct r16: 0/1
typedef struct r14 t17 __attribute__((aligned(8)));
// t17: 156/8
struct r18 { union r11 m0; _Float128 m1 __attribute__((packed)); struct r4 m2; char m3; };
// struct r18: 24/4 m0@0 m1@32 m2@160 m3@176
typedef struct r12 t19[3];
// t19: 168/4
union r20 { unsigned long long m0:32; short m1:4; _Bool m2:1 __attribute__((aligned(1))); __int128 m3:92; signed char m4:7; short m5:13; };
// union r20: 16/16 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
_Pragma("pack(push, 8)") struct r21 { unsigned __int128 :2; int m0:7; signed char m1:8; signed char m2:4; }; _Pragma("pack(pop)")
// struct r21: 24/8 m0@128 m1@160 m2@168
typedef _Atomic(_Complex int) t22;
// t22: 8/8
_Pragma("pack(push, 1)") struct r23 { unsigned __int128 m0:47 __attribute__((packed)); char m1; short m2:5; float m3; int m4:2; char m5:4; }; _Pragma("pack(pop)")
// struct r23: 28/1 m0@0 m1@128 m2@136 m3@152 m4@184 m5@216
struct r24 { _Bool m0:1; };
// struct r24: 1/1 m0@0
enum e25 { e25a = -129, e25b = 255 } __attribute__((aligned(4)));
// enum e25: 4/4
struct r26 { };
// struct r26: 0/1
struct r27 { int m0:32; char m1; };
// struct r27: 8/4 m0@0 m1@32
_Pragma("pack(push, 1)") struct r28 { struct r24 m0; long double m1; t3 m2[2]; struct { unsigned __int128 m3:5 __attribute__((aligned(4))); _Bool m4:1; char m5; }; int :0; char m6; long m7[]; }; _Pragma("pack(pop)")
// struct r28: 38/1 m0@0 m1@8 m2@136 m3@152 m4@280 m5@288 m6@296 m7@304
typedef double t29 __attribute__((vector_size(8)));
// t29: 8/8
struct r30 { };
// struct r30: 0/1
enum e31 { e31a = 0x7fffffff, e31b = -1 } __attribute__((aligned(16)));
// enum e31: 4/4
union r32 { long m0:2; short m1:8 __attribute__((aligned(4))); struct r13 m2 __attribute__((aligned(4))); enum e5 m3:8; __int128 m4:104; t1 m5; };
// union r32: 224/16 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
struct r33 { struct r24 m0 __attribute__((aligned(64))); unsigned short m1; __int128 m2; long double m3; struct r14 m4 __attribute__((aligned(4))); } __attribute__((gcc_struct));
// struct r33: 256/64 m0@0 m1@16 m2@128 m3@256 m4@384
_Pragma("pack(push, 2)") struct r34 { char m0; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r34: 1/1 m0@0
struct r35 { short m0:5; unsigned short m1:6 __attribute__((aligned(2))); char :2; int m2:16; signed char :0; unsigned short m3:6 __attribute__((aligned(2))); char m4; };
// struct r35: 12/4 m0@0 m1@5 m2@32 m3@64 m4@80
struct r36 { long long :0; } __attribute__((aligned(2)));
// struct r36: 0/2
union r37 { int m0:9; char m1[3] __attribute__((packed)); } __attribute__((packed));
// union r37: 3/1 m0@0 m1@0
struct r38 { unsigned long long m0; char m1; };
// struct r38: 16/8 m0@0 m1@64
_Pragma("pack(push, 2)") union r39 { }; _Pragma("pack(pop)")
// union r39: 0/1
_Pragma("pack(push, 8)") union r40 { long long m0; struct r24 m1[0]; t15 m2:6; struct r38 m3; unsigned __int128 m4:3; }; _Pragma("pack(pop)")
// union r40: 16/8 m0@0 m1@0 m2@0 m3@0 m4@0
enum e41 { e41a = 32768, e41b = -1 };
// enum e41: 4/4
struct r42 { unsigned long long m0; char m1; } __attribute__((gcc_struct));
// struct r42: 16/8 m0@0 m1@64
typedef long long t43 __attribute__((aligned(8)));
// t43: 8/8
_Pragma("pack(push, 2)") struct r44 { int m0:14; unsigned m1[2]; unsigned long long m2; }; _Pragma("pack(pop)")
// struct r44: 20/2 m0@0 m1@32 m2@96
_Pragma("pack(push, 1)") union r45 { int m0:5; t1 m1; char m2; } __attribute__((packed)); _Pragma("pack(pop)")
// union r45: 48/1 m0@0 m1@0 m2@0
struct r46 { unsigned char m0:5; unsigned __int128 m1:5; unsigned m2:27; t15 m3:4 __attribute__((aligned(4))); _Bool m4:1; } __attribute__((packed));
// struct r46: 25/1 m0@0 m1@8 m2@136 m3@192 m4@196
typedef int t47 __attribute__((vector_size(32)));
// t47: 32/32
struct r48 { } __attribute__((gcc_struct));
// struct r48: 0/1
enum e49 { e49a = -32769, e49b = 0 } __attribute__((aligned(64)));
// enum e49: 4/4
_Pragma("pack(push, 1)") struct r50 { _Float128 m0[1] __attribute__((aligned(2))); long m1 __attribute__((packed)); char m2; }; _Pragma("pack(pop)")
// struct r50: 21/1 m0@0 m1@128 m2@160
enum e51 { e51a = 127, e51b = 0 } __attribute__((aligned(16)));
// enum e51: 4/4
struct r52 { struct r48 m0; void * m1; _Bool m2; };
// struct r52: 16/8 m0@0 m1@0 m2@64
typedef char volatile t53 __attribute__((aligned(32)));
// t53: 1/32
struct r54 { };
// struct r54: 0/1
typedef unsigned char t55[3];
// t55: 3/1
struct r56 { void * m0; struct r46 m1[0]; enum e51 m2:5 __attribute__((packed)); char m3[_Alignof(union r37)]; char m4[__alignof__(char)]; };
// struct r56: 16/8 m0@0 m1@64 m2@64 m3@96 m4@104
_Pragma("pack(push, 4)") struct r57 { unsigned __int128 :5; }; _Pragma("pack(pop)")
// struct r57: 16/4
enum e58 { e58a = 0, e58b = -129 } __attribute__((aligned(8)));
// enum e58: 4/4
struct r59 { enum e31 m0; _Complex float m1[3]; enum e58 m2; _Bool m3:1 __attribute__((packed)); char m4:8; char m5; } __attribute__((gcc_struct));
// struct r59: 36/4 m0@0 m1@32 m2@224 m3@256 m4@264 m5@272
typedef float volatile t60 __attribute__((aligned(8)));
// t60: 4/8
union r61 { char m0; };
// union r61: 1/1 m0@0
typedef unsigned __int128 volatile t62 __attribute__((aligned(16)));
// t62: 16/16
struct r63 { enum e51 m0; };
// struct r63: 4/4 m0@0
struct r64 { t60 m0; union r61 m1; union { unsigned long m2:32; long :1; } __attribute__((packed)) __attribute__((aligned(1))); char :0; };
// struct r64: 16/8 m0@0 m1@32 m2@40
typedef float t65 __attribute__((vector_size(16)));
// t65: 16/16
struct r66 { struct { short m0; int m1:7; _Alignas(64) struct r56 m2; short m3 __attribute__((aligned(8))); char m4:4; }; signed char m5:6 __attribute__((aligned(4))); char m6:8 __attribute__((aligned(1))); };
// struct r66: 192/64 m0@0 m1@32 m2@512 m3@640 m4@656 m5@1024 m6@1032
struct r67 { _Float128 m0; unsigned char m1:1; long long m2; short m3:16; char :3; _Complex int m4; char m5; };
// struct r67: 48/16 m0@0 m1@128 m2@192 m3@256 m4@288 m5@352
struct r68 { t53 :5; unsigned short m0:7; __int128 :32; };
// struct r68: 32/32 m0@16
typedef _Complex long long t69 __attribute__((aligned(16)));
// t69: 16/16
_Pragma("pack(push, 8)") struct r70 { struct r57 m0 __attribute__((packed)); void * m1; struct { char m2; }; signed char m3:7; _Bool m4:1; char m5; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r70: 27/1 m0@0 m1@128 m2@192 m3@200 m4@207 m5@208
_Pragma("pack(push, 2)") union r71 { unsigned char m0:8; int m1:2; unsigned short m2:8; char m3; }; _Pragma("pack(pop)")
// union r71: 2/2 m0@0 m1@0 m2@0 m3@0
