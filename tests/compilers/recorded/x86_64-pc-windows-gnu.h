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
struct r16 { unsigned long long m0:9; };
// struct r16: 8/8 m0@0
struct r17 { unsigned long m0:26 __attribute__((aligned(2))); void * m1[3]; long m2[3]; unsigned __int128 m3:74; };
// struct r17: 64/16 m0@0 m1@64 m2@256 m3@384
struct r18 { char m0:6 __attribute__((packed)) __attribute__((aligned(8))); unsigned char m1; unsigned __int128 :2; unsigned __int128 m2:5; unsigned long m3:1; };
// struct r18: 48/16 m0@0 m1@8 m2@130 m3@256
struct r19 { __int128 :0 __attribute__((packed)); int m0:1; t1 m1; };
// struct r19: 64/16 m0@0 m1@128
struct r20 { float m0; _Float128 m1[0]; char m2; } __attribute__((packed));
// struct r20: 5/1 m0@0 m1@32 m2@32
struct r21 { double m0[0]; long long m1[2]; char m2; };
// struct r21: 24/8 m0@0 m1@0 m2@128
typedef _Atomic(_Complex float) t22;
// t22: 8/8
_Pragma("pack(push, 1)") struct r23 { signed char m0; char m1:8; char m2:5; struct r21 m3 __attribute__((packed)); char m4; }; _Pragma("pack(pop)")
// struct r23: 28/1 m0@0 m1@8 m2@16 m3@24 m4@216
struct r24 { char m0[0]; };
// struct r24: 0/1 m0@0
struct r25 { long long m0:7; unsigned long long m1:1; unsigned __int128 m2:2; long long m3:32; } __attribute__((packed));
// struct r25: 32/1 m0@0 m1@7 m2@64 m3@192
enum e26 { e26a = 65536, e26b = 1 };
// enum e26: 4/4
_Pragma("pack(push, 4)") struct r27 { char m0; } __attribute__((aligned(8))); _Pragma("pack(pop)")
// struct r27: 8/8 m0@0
struct r28 { __int128 :2; char m0; };
// struct r28: 32/16 m0@128
struct r29 { };
// struct r29: 0/1
enum e30 { e30a = 0x7fffffff, e30b = -1 } __attribute__((aligned(16)));
// enum e30: 4/4
union r31 { long m0:2; short m1:8 __attribute__((aligned(4))); struct r16 m2; unsigned short m3:15 __attribute__((aligned(8))); unsigned long m4:30; long m5:5; };
// union r31: 8/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
struct r32 { } __attribute__((packed));
// struct r32: 0/1
struct r33 { } __attribute__((packed));
// struct r33: 0/1
struct r34 { long m0:30; signed char m1:6; char m2[__alignof__(t1)]; _Complex double m3 __attribute__((packed)); char m4:8; char m5; };
// struct r34: 40/4 m0@0 m1@32 m2@40 m3@168 m4@296 m5@304
typedef int t35 __attribute__((vector_size(8)));
// t35: 8/8
struct r36 { t35 m0[1] __attribute__((aligned(2))); union { char m1[0]; } __attribute__((packed)); char m2; };
// struct r36: 16/8 m0@0 m1@64 m2@64
typedef unsigned char t37 __attribute__((aligned(8)));
// t37: 1/8
struct r38 { _Bool m0; char m1; enum e5 m2; } __attribute__((gcc_struct));
// struct r38: 8/4 m0@0 m1@8 m2@32
typedef unsigned short t39[2];
// t39: 4/2
struct r40 { char m0; __int128 m1:116; long m2; } __attribute__((ms_struct));
// struct r40: 48/16 m0@0 m1@128 m2@256
_Pragma("pack(push, 4)") struct r41 { t3 m0 __attribute__((packed)); unsigned m1; struct r36 m2 __attribute__((packed)); enum e5 m3; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r41: 28/4 m0@0 m1@32 m2@64 m3@192
union r42 { };
// union r42: 0/1
typedef struct r34 t43 __attribute__((aligned(16)));
// t43: 40/16
_Pragma("pack(push, 4)") struct r44 { long long m0:2; }; _Pragma("pack(pop)")
// struct r44: 8/4 m0@0
struct r45 { signed char m0; unsigned short m1; };
// struct r45: 4/2 m0@0 m1@16
enum e46 { e46a = 255, e46b = 128 };
// enum e46: 4/4
struct r47 { long m0:16; unsigned long long :0; int m1:5; t1 m2; unsigned m3:6 __attribute__((packed)); struct r33 m4; };
// struct r47: 80/16 m0@0 m1@64 m2@128 m3@512 m4@544
union r48 { unsigned m0:27; };
// union r48: 4/4 m0@0
typedef t39 t49[1];
// t49: 4/2
struct r50 { unsigned long m0:20 __attribute__((packed)); char m1 __attribute__((aligned(64))); enum e30 :0; enum e26 m2; _Float128 m3[1] __attribute__((aligned(2))); };
// struct r50: 128/64 m0@0 m1@512 m2@544 m3@640
enum e51 { e51a = 256, e51b = -1 };
// enum e51: 4/4
union r52 { long long m0; struct { short m1:16; __int128 m2; }; char m3; } __attribute__((aligned(16)));
// union r52: 32/16 m0@0 m1@0 m2@128 m3@0
typedef _Atomic(__int128) t53;
// t53: 16/16
union r54 { char m0; };
// union r54: 1/1 m0@0
enum e55 { e55a = -128, e55b = 1 };
// enum e55: 4/4
struct r56 { char :0; struct r47 m0; };
// struct r56: 80/16 m0@0
struct r57 { long long m0:1; unsigned char :3; char m1[_Alignof(t43)]; char m2; } __attribute__((aligned(16)));
// struct r57: 32/16 m0@0 m1@72 m2@200
enum e58 { e58a = -128, e58b = 0 };
// enum e58: 4/4
struct r59 { unsigned long long m0[0] __attribute__((packed)); struct r47 m1; _Bool m2:1; union r54 m3; unsigned char m4:6; _Complex double m5[2]; } __attribute__((packed)) __attribute__((gcc_struct));
// struct r59: 115/1 m0@0 m1@0 m2@640 m3@648 m4@656 m5@664
union r60 { char m0; };
// union r60: 1/1 m0@0
typedef unsigned __int128 t61 __attribute__((aligned(4)));
// t61: 16/4
_Pragma("pack(push, 4)") struct r62 { enum e30 m0; }; _Pragma("pack(pop)")
// struct r62: 4/4 m0@0
struct r63 { int m0:8; union r60 m1; union { unsigned long m2:32; long :1; } __attribute__((packed)) __attribute__((aligned(1))); char :0; };
// struct r63: 12/4 m0@0 m1@32 m2@40
typedef float t64 __attribute__((vector_size(16)));
// t64: 16/16
struct r65 { struct { short m0; int m1:7; _Alignas(64) struct r56 m2; short m3 __attribute__((aligned(8))); char m4:4; }; signed char m5:6 __attribute__((aligned(4))); char m6:8 __attribute__((aligned(1))); };
// struct r65: 256/64 m0@0 m1@32 m2@512 m3@1152 m4@1168 m5@1536 m6@1544
struct r66 { _Float128 m0; unsigned char m1:1; long long m2; short m3:16; char :3; _Complex int m4; char m5; };
// struct r66: 48/16 m0@0 m1@128 m2@192 m3@256 m4@288 m5@352
struct r67 { enum e51 :5; unsigned short m0:7; __int128 :32; };
// struct r67: 32/16 m0@32
typedef _Complex long long t68 __attribute__((aligned(1)));
// t68: 16/1
union r69 { unsigned long long m0:64; char m1; } __attribute__((ms_struct));
// union r69: 8/8 m0@0 m1@0
