/* Written by the `record` example, with the answers of `clang-19 --target=x86_64-windows-gnu -Wno-incompatible-ms-struct`. */
typedef float t0 __attribute__((vector_size(32)));
// t0: 32/32
struct r1 { double m0; __float128 m1 __attribute__((aligned(16))); int m2; void * m3; };
// struct r1: 48/16 m0@0 m1@128 m2@256 m3@320
union r2 { };
// union r2: 0/1
struct r3 { char m0; unsigned long long :0; _BitInt(7) m1:7; t0 m2[1]; union r2 m3; };
// struct r3: 64/32 m0@0 m1@8 m2@256 m3@512
typedef char t4 __attribute__((aligned(64)));
// t4: 1/64
struct r5 { _Complex float m0; _Complex long double m1; unsigned short m2; struct { t4 m3:4; float m4; t4 m5; }; };
// struct r5: 192/64 m0@0 m1@128 m2@384 m3@512 m4@544 m5@1024
union r6 { t4 m0:5 __attribute__((packed)); t0 m1 __attribute__((packed)); t4 m2; unsigned m3:32; };
// union r6: 64/64 m0@0 m1@0 m2@0 m3@0
typedef unsigned long t7 __attribute__((aligned(8)));
// t7: 4/8
struct r8 { _Complex int m0; char m1 __attribute__((packed)); t4 m2; };
// struct r8: 128/64 m0@0 m1@64 m2@512
struct r9 { t4 :4; unsigned char m0:7; };
// struct r9: 2/1 m0@8
_Pragma("pack(push, 2)") union r10 { long long m0:39; char m1; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// union r10: 8/1 m0@0 m1@0
struct r11 { __float128 m0[1]; _Bool m1; struct r1 m2; struct r5 m3; } __attribute__((packed));
// struct r11: 257/1 m0@0 m1@128 m2@136 m3@520
union r12 { char :0 __attribute__((aligned(8))); } __attribute__((packed));
// union r12: 1/1
typedef char t13 __attribute__((aligned(2)));
// t13: 1/2
union r14 { };
// union r14: 0/1
typedef _Atomic(union r14) t15;
// t15: 1/1
struct r16 { signed char m0:1; unsigned char m1:8; unsigned m2:6 __attribute__((packed)); union r10 m3; };
// struct r16: 16/4 m0@0 m1@8 m2@32 m3@64
struct r17 { struct r3 m0; struct r1 m1 __attribute__((packed)); struct { struct r9 m2; long long m3; char :0; double m4; _BitInt(100) m5:29; }; _BitInt(100) m6; _Alignas(64) unsigned __int128 m7; } __attribute__((packed));
// struct r17: 256/64 m0@0 m1@512 m2@896 m3@960 m4@1024 m5@1152 m6@1280 m7@1536
_Pragma("pack(push, 8)") union r18 { t13 m0:8; double m1; unsigned _BitInt(24) m2; unsigned _BitInt(24) :5; }; _Pragma("pack(pop)")
// union r18: 8/8 m0@0 m1@0 m2@0
struct r19 { double m0; } __attribute__((packed));
// struct r19: 8/1 m0@0
typedef unsigned t20 __attribute__((aligned(1)));
// t20: 4/1
struct r21 { char m0; };
// struct r21: 1/1 m0@0
struct r22 { unsigned __int128 m0; char m1:8; __fp16 m2; t13 m3; unsigned char m4 __attribute__((packed)); char m5:8; } __attribute__((aligned(1))) __attribute__((ms_struct));
// struct r22: 32/16 m0@0 m1@128 m2@144 m3@160 m4@168 m5@176
typedef unsigned short t23 __attribute__((aligned(8)));
// t23: 2/8
_Pragma("pack(push, 8)") struct r24 { unsigned long long m0:37 __attribute__((aligned(1))); long m1:21; char m2; }; _Pragma("pack(pop)")
// struct r24: 16/8 m0@0 m1@64 m2@96
union r25 { t23 m0:3; char m1[__alignof__(unsigned long long)]; unsigned char m2:2; struct r16 m3; };
// union r25: 16/4 m0@0 m1@0 m2@0 m3@0
struct r26 { unsigned char :4; };
// struct r26: 1/1
typedef char t27 __attribute__((aligned(16)));
// t27: 1/16
struct r28 { float m0; _Complex double m1; char m2; } __attribute__((gcc_struct));
// struct r28: 32/8 m0@0 m1@64 m2@192
struct r29 { t7 m0:4; _BitInt(33) m1; unsigned long long m2; };
// struct r29: 24/8 m0@0 m1@64 m2@128
struct r30 { _Complex long long m0; _BitInt(100) m1; float m2; _Alignas(64) unsigned long long m3; int m4; };
// struct r30: 128/64 m0@0 m1@128 m2@256 m3@512 m4@576
_Pragma("pack(push, 16)") struct r31 { unsigned long long :4; _Bool m0:1 __attribute__((packed)); long m1:16; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r31: 16/8 m0@64 m1@96
union r32 { t7 m0:32; unsigned __int128 m1:65; } __attribute__((packed));
// union r32: 16/1 m0@0 m1@0
struct r33 { } __attribute__((packed)) __attribute__((aligned(4)));
// struct r33: 0/4
struct r34 { int m0:25; signed char m1:2; t27 m2; unsigned _BitInt(24) m3[2]; unsigned :13; int m4:9; };
// struct r34: 32/16 m0@0 m1@32 m2@128 m3@160 m4@237
struct r35 { union r32 m0; struct r28 m1; struct r34 m2; union r32 m3 __attribute__((aligned(4))); };
// struct r35: 96/16 m0@0 m1@128 m2@384 m3@640
struct r36 { struct r30 m0; _Bool m1:1; long m2; struct r24 m3; } __attribute__((gcc_struct));
// struct r36: 192/64 m0@0 m1@1024 m2@1056 m3@1088
struct r37 { _Bool m0:1; _Bool m1:1; char :4; };
// struct r37: 1/1 m0@0 m1@1
typedef unsigned _BitInt(24) t38 __attribute__((aligned(16)));
// t38: 4/16
struct r39 { t27 m0; t27 m1:8; } __attribute__((packed));
// struct r39: 2/1 m0@0 m1@8
struct r40 { short m0:4; char m1 __attribute__((aligned(4))); char m2 __attribute__((aligned(4))); __int128 m3:5; } __attribute__((aligned(4))) __attribute__((gcc_struct));
// struct r40: 32/16 m0@0 m1@32 m2@64 m3@128
struct r41 { struct { }; t13 m0; _Complex long long m1[0] __attribute__((packed)); char m2; unsigned long long m3; struct r31 m4; char m5; };
// struct r41: 40/8 m0@0 m1@8 m2@8 m3@64 m4@128 m5@256
typedef struct r37 t42[0];
// t42: 0/1
union r43 { };
// union r43: 0/1
struct r44 { char m0; t4 :0; struct { t20 m1; }; } __attribute__((aligned(16)));
// struct r44: 16/16 m0@0 m1@32
typedef unsigned t45 __attribute__((aligned(4)));
// t45: 4/4
struct r46 { t38 m0:16; long m1:9 __attribute__((packed)); unsigned __int128 m2:22; _Bool m3:1; long long m4:4; t45 m5:1; };
// struct r46: 64/16 m0@0 m1@16 m2@128 m3@256 m4@320 m5@384
struct r47 { short m0 __attribute__((aligned(8))); _Complex int m1; _Complex double m2[1]; t13 m3; } __attribute__((packed));
// struct r47: 32/8 m0@0 m1@16 m2@80 m3@208
_Pragma("pack(push, 4)") union r48 { long m0; _Bool m1:1; long m2:32; unsigned short m3 __attribute__((packed)); t45 m4 __attribute__((aligned(64))); } __attribute__((aligned(2))); _Pragma("pack(pop)")
// union r48: 4/4 m0@0 m1@0 m2@0 m3@0 m4@0
typedef short t49 __attribute__((vector_size(32)));
// t49: 32/32
union r50 { short m0:5; };
// union r50: 2/1 m0@0
typedef _Atomic(__float128) t51;
// t51: 16/16
_Pragma("pack(push, 1)") union r52 { struct r41 m0; struct r36 m1 __attribute__((aligned(8))); union r48 m2 __attribute__((packed)); _Bool :0; char m3; unsigned m4:4; } __attribute__((packed)); _Pragma("pack(pop)")
// union r52: 192/1 m0@0 m1@0 m2@0 m3@0 m4@0
typedef float t53 __attribute__((vector_size(16)));
// t53: 16/16
struct r54 { _BitInt(33) m0:33; _BitInt(7) :0; long :0; char m1:2; char m2; };
// struct r54: 16/8 m0@0 m1@64 m2@72
typedef _BitInt(100) t55 __attribute__((aligned(16)));
// t55: 16/16
struct r56 { union { }; t42 m0 __attribute__((packed)); char m1:8; union r48 m2; short m3; };
// struct r56: 12/4 m0@0 m1@0 m2@32 m3@64
typedef long t57 __attribute__((aligned(1)));
// t57: 4/1
struct r58 { struct r47 m0; _BitInt(100) m1[2]; t27 :0; _Complex long long m2; _BitInt(33) m3; __int128 m4:65; };
// struct r58: 112/16 m0@0 m1@256 m2@512 m3@640 m4@768
typedef signed char t59 __attribute__((aligned(16)));
// t59: 1/16
union r60 { unsigned long long m0:4 __attribute__((aligned(2))); _Bool m1:1; unsigned long long m2:33 __attribute__((packed)) __attribute__((aligned(16))); };
// union r60: 8/1 m0@0 m1@0 m2@0
struct r61 { unsigned m0; _Complex double m1; struct r56 m2; __fp16 m3; t23 m4; struct r41 m5; };
// struct r61: 88/8 m0@0 m1@64 m2@192 m3@288 m4@320 m5@384
enum e62 { e62a = -128, e62b = 255 } __attribute__((packed));
// enum e62: 2/2
struct r63 { };
// struct r63: 0/1
_Pragma("pack(push, 16)") union r64 { unsigned char m0:8; char :8; int m1[3]; char m2; }; _Pragma("pack(pop)")
// union r64: 12/4 m0@0 m1@0 m2@0
struct r65 { t38 m0; _Alignas(64) unsigned short m1; _Complex long double m2; struct r56 m3; };
// struct r65: 128/64 m0@0 m1@512 m2@640 m3@896
struct r66 { int m0:11 __attribute__((packed)); t55 m1; long long m2; unsigned short m3:3; t38 m4:1; unsigned long long m5:6; };
// struct r66: 64/16 m0@0 m1@128 m2@256 m3@320 m4@352 m5@384
_Pragma("pack(push, 16)") struct r67 { short m0:3; __fp16 m1; char m2; char m3; }; _Pragma("pack(pop)")
// struct r67: 6/2 m0@0 m1@16 m2@32 m3@40
