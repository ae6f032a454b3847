/* Written by the `record` example, with the answers of `clang-19 --target=x86_64-windows-gnu`. */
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
struct r17 { struct r3 m0; struct r1 m1 __attribute__((packed)); struct { struct r9 m2; long long m3; char :0; double m4; _BitInt(100) m5:29; }; _BitInt(100) m6; unsigned __int128 m7; } __attribute__((packed));
// struct r17: 192/1 m0@0 m1@512 m2@896 m3@960 m4@1024 m5@1152 m6@1280 m7@1408
_Pragma("pack(push, 8)") union r18 { t13 m0:8; double m1; unsigned _BitInt(24) m2; unsigned _BitInt(24) :5; }; _Pragma("pack(pop)")
// union r18: 8/8 m0@0 m1@0 m2@0
struct r19 { double m0; } __attribute__((packed));
// struct r19: 8/1 m0@0
typedef unsigned t20 __attribute__((aligned(1)));
// t20: 4/1
struct r21 { char m0; };
// struct r21: 1/1 m0@0
struct r22 { _Alignas(64) unsigned __int128 m0; char m1:8; __fp16 m2; t13 m3; unsigned char m4 __attribute__((packed)); char m5:8; } __attribute__((aligned(1))) __attribute__((ms_struct));
// struct r22: 64/64 m0@0 m1@128 m2@144 m3@160 m4@168 m5@176
typedef unsigned short t23 __attribute__((aligned(8)));
// t23: 2/8
_Pragma("pack(push, 8)") struct r24 { unsigned long long m0:37 __attribute__((aligned(1))); long m1:21; char m2; }; _Pragma("pack(pop)")
// struct r24: 16/8 m0@0 m1@64 m2@96
union r25 { t23 m0:3; char m1[__alignof__(unsigned long long)]; _BitInt(33) :8; t20 m2:32; char m3; };
// union r25: 8/1 m0@0 m1@0 m2@0 m3@0
enum e26 { e26a = 65536, e26b = 1 };
// enum e26: 4/4
_Pragma("pack(push, 8)") union r27 { _Complex long long m0; char m1; unsigned short m2:7; _BitInt(7) m3; _Complex double m4; union { __int128 m5:13; _Complex double m6; _Complex float m7; t15 m8; char m9; }; char m10; }; _Pragma("pack(pop)")
// union r27: 16/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0 m7@0 m8@0 m9@0 m10@0
struct r28 { char m0; };
// struct r28: 1/1 m0@0
struct r29 { struct r28 m0; _BitInt(33) m1; __builtin_va_list m2; char m3; };
// struct r29: 32/8 m0@0 m1@64 m2@128 m3@192
typedef unsigned short t30 __attribute__((aligned(2)));
// t30: 2/2
_Pragma("pack(push, 8)") struct r31 { _Bool m0:1 __attribute__((packed)); long m1:16; char m2[3]; unsigned long long :0 __attribute__((packed)); int m3:32; short m4:11; }; _Pragma("pack(pop)")
// struct r31: 20/4 m0@0 m1@32 m2@64 m3@96 m4@128
typedef struct r19 t32 __attribute__((aligned(16)));
// t32: 8/16
struct r33 { float m0; unsigned long m1; t4 m2:8; } __attribute__((gcc_struct));
// struct r33: 12/4 m0@0 m1@32 m2@64
struct r34 { char m0[__alignof__(long)]; __builtin_va_list m1; unsigned _BitInt(24) m2 __attribute__((packed)); _BitInt(7) m3; };
// struct r34: 24/8 m0@0 m1@64 m2@128 m3@160
struct r35 { struct r28 m0[3]; _Alignas(64) _Complex long double m1; };
// struct r35: 128/64 m0@0 m1@512
struct r36 { __float128 m0 __attribute__((aligned(1))); struct { unsigned __int128 m1[2]; unsigned __int128 m2:32; short m3:16; } __attribute__((packed)); _BitInt(7) m4:3; };
// struct r36: 96/16 m0@0 m1@128 m2@384 m3@512 m4@640
struct r37 { t30 :7 __attribute__((aligned(64))); char m0; unsigned _BitInt(24) m1:3; _BitInt(33) m2:23 __attribute__((aligned(1))); };
// struct r37: 64/64 m0@16 m1@32 m2@64
struct r38 { unsigned short m0[2]; float m1[3] __attribute__((aligned(8))); unsigned long long :0; __builtin_va_list m2; unsigned long long m3; } __attribute__((ms_struct));
// struct r38: 40/8 m0@0 m1@64 m2@192 m3@256
typedef int t39 __attribute__((vector_size(8)));
// t39: 8/8
_Pragma("pack(push, 1)") union r40 { _BitInt(100) m0:64; enum e26 m1:2 __attribute__((aligned(32))); t30 :16; char :2; short :0; _Bool m2:1; }; _Pragma("pack(pop)")
// union r40: 16/1 m0@0 m1@0 m2@0
struct r41 { t20 m0:28; _BitInt(33) :0; struct r33 m1; char m2[__alignof__(long)]; unsigned _BitInt(24) m3[1] __attribute__((packed)); _Complex long double m4 __attribute__((aligned(16))); char m5; };
// struct r41: 80/16 m0@0 m1@64 m2@160 m3@192 m4@256 m5@512
struct r42 { char m0; };
// struct r42: 1/1 m0@0
typedef __float128 t43 __attribute__((aligned(8)));
// t43: 16/8
struct r44 { unsigned _BitInt(24) m0:16; _BitInt(7) m1:7; unsigned __int128 m2:2; unsigned short :0; };
// struct r44: 32/16 m0@0 m1@32 m2@128
struct r45 { t43 m0; __builtin_va_list m1; enum e26 m2; char m3; };
// struct r45: 32/16 m0@0 m1@128 m2@192 m3@224
struct r46 { unsigned long long m0:41 __attribute__((aligned(16))); char m1; char m2:8; t0 m3; _BitInt(100) :0; char m4[__alignof__(struct r44)]; };
// struct r46: 96/32 m0@0 m1@64 m2@72 m3@256 m4@512
struct r47 { struct { long long m0:2; signed char m1:7; unsigned __int128 m2:8 __attribute__((aligned(4))); long long m3:2; unsigned __int128 m4:87; unsigned long long :0; } __attribute__((aligned(8))); _Complex float m5; char m6; char m7; };
// struct r47: 80/16 m0@0 m1@64 m2@128 m3@256 m4@384 m5@512 m6@576 m7@584
union r48 { unsigned char m0:3; };
// union r48: 1/1 m0@0
struct r49 { char :0; _BitInt(33) m0:10; unsigned long :7; unsigned long long :0; unsigned m1:9; unsigned long m2[]; };
// struct r49: 24/8 m0@0 m1@128 m2@160
struct r50 { t23 m0; struct { }; struct r38 m1; t23 m2; } __attribute__((packed));
// struct r50: 44/1 m0@0 m1@16 m2@336
typedef long t51 __attribute__((aligned(1)));
// t51: 4/1
struct r52 { struct r44 m0; _BitInt(100) m1[2]; short m2:7; _BitInt(100) m3:92; int m4; int :0; };
// struct r52: 112/16 m0@0 m1@256 m2@512 m3@640 m4@768
typedef signed char t53 __attribute__((aligned(16)));
// t53: 1/16
union r54 { unsigned long long m0:4 __attribute__((aligned(2))); _Bool m1:1; unsigned long long m2:33 __attribute__((packed)) __attribute__((aligned(16))); };
// union r54: 8/1 m0@0 m1@0 m2@0
struct r55 { unsigned m0; _Complex double m1; struct r50 m2; __fp16 m3; t13 m4; struct r38 m5 __attribute__((aligned(4))); };
// struct r55: 112/8 m0@0 m1@64 m2@192 m3@544 m4@560 m5@576
_Pragma("pack(push, 16)") struct r56 { _Complex long long m0; char :2 __attribute__((packed)); _BitInt(100) m1; unsigned long long m2:35 __attribute__((aligned(64))); }; _Pragma("pack(pop)")
// struct r56: 64/16 m0@0 m1@192 m2@384
typedef __float128 t57[2];
// t57: 32/16
struct r58 { unsigned long long m0:7; signed char m1:4 __attribute__((packed)); short m2:10; char m3; } __attribute__((ms_struct));
// struct r58: 16/8 m0@0 m1@64 m2@80 m3@96
typedef struct r52 t59 __attribute__((aligned(4)));
// t59: 112/4
struct r60 { };
// struct r60: 0/1
typedef long t61 __attribute__((aligned(2)));
// t61: 4/2
union r62 { } __attribute__((aligned(4)));
// union r62: 0/4
typedef unsigned char t63 __attribute__((aligned(1)));
// t63: 1/1
struct r64 { _Bool :1 __attribute__((aligned(32))); enum e26 m0:5; _BitInt(7) m1:2; char :0; _BitInt(7) m2:4 __attribute__((packed)); int m3:7; };
// struct r64: 32/32 m0@32 m1@64 m2@72 m3@96
struct r65 { struct r52 m0; short m1:3; long m2:18; };
// struct r65: 128/16 m0@0 m1@896 m2@928
typedef char t66 __attribute__((vector_size(16)));
// t66: 16/16
struct r67 { long m0[2]; _BitInt(100) m1:95; unsigned m2:31 __attribute__((aligned(64))); t61 m3:3; char m4; } __attribute__((packed));
// struct r67: 128/64 m0@0 m1@128 m2@512 m3@544 m4@576
typedef float t68 __attribute__((aligned(1)));
// t68: 4/1
_Pragma("pack(push, 4)") struct r69 { union r48 m0; union { __int128 m1; unsigned long m2:32; _Alignas(64) char m3; long double m4; t57 m5; _Complex long long m6; char m7; } __attribute__((packed)); t61 m8; }; _Pragma("pack(pop)")
// struct r69: 40/4 m0@0 m1@32 m2@32 m3@32 m4@32 m5@32 m6@32 m7@32 m8@288
