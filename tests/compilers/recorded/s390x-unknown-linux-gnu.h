/* Written by the `record` example, with the answers of `s390x-linux-gnu-gcc`. */
_Pragma("pack(push, 2)") struct r0 { long m0:16; _Bool m1; long m2; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r0: 12/2 m0@0 m1@16 m2@32
_Pragma("pack(push, 4)") struct r1 { unsigned long long m0 __attribute__((aligned(4))); struct r0 m1 __attribute__((aligned(2))); int m2; char m3; }; _Pragma("pack(pop)")
// struct r1: 28/4 m0@0 m1@64 m2@160 m3@192
typedef long long t2 __attribute__((aligned(2)));
// t2: 8/2
_Pragma("pack(push, 1)") struct r3 { char m0; }; _Pragma("pack(pop)")
// struct r3: 1/1 m0@0
struct r4 { char :8; };
// struct r4: 1/1
_Pragma("pack(push, 8)") union r5 { t2 m0:28; t2 m1 __attribute__((aligned(1))); char m2; }; _Pragma("pack(pop)")
// union r5: 8/2 m0@0 m1@0 m2@0
enum e6 { e6a = 255, e6b = 255 } __attribute__((packed));
// enum e6: 1/1
_Pragma("pack(push, 1)") struct r7 { unsigned short m0:16; unsigned m1:32; int m2:16; char m3; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r7: 9/1 m0@0 m1@16 m2@48 m3@64
_Pragma("pack(push, 4)") struct r8 { } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r8: 0/1
typedef unsigned long long t9 __attribute__((aligned(4)));
// t9: 8/4
struct r10 { char m0; float m1; _Bool m2:1; char m3; };
// struct r10: 12/4 m0@0 m1@32 m2@64 m3@72
_Pragma("pack(push, 16)") struct r11 { long long m0:14 __attribute__((packed)) __attribute__((aligned(1))); }; _Pragma("pack(pop)")
// struct r11: 8/8 m0@0
struct r12 { _Alignas(64) short m0; union { char m1:5; enum e6 m2; }; union { }; t9 m3; signed char m4; unsigned long m5; };
// struct r12: 64/64 m0@0 m1@16 m2@16 m3@32 m4@96 m5@128
enum e13 { e13a = 0xffffffff, e13b = 255 };
// enum e13: 4/4
struct r14 { unsigned :0; long long m0:64; t2 m1; };
// struct r14: 16/8 m0@0 m1@64
union r15 { char m0:8; struct r10 m1; unsigned __int128 m2:100; _Complex long double m3; } __attribute__((aligned(64))) __attribute__((gcc_struct));
// union r15: 64/64 m0@0 m1@0 m2@0 m3@0
typedef float t16 __attribute__((aligned(8)));
// t16: 4/8
union r17 { double m0 __attribute__((packed)); unsigned short m1; signed char :5; t2 m2; char m3; };
// union r17: 8/2 m0@0 m1@0 m2@0 m3@0
struct r18 { __int128 :0; unsigned short :5; char m0 __attribute__((packed)); unsigned long long :64; t9 m1:27; unsigned m2:6; unsigned __int128 m3[]; };
// struct r18: 24/8 m0@8 m1@128 m2@160 m3@192
struct r19 { __int128 m0:85; long double m1; _Float128 m2; unsigned long long :51; void * m3; char m4; } __attribute__((packed));
// struct r19: 59/1 m0@0 m1@88 m2@216 m3@400 m4@464
enum e20 { e20a = 255, e20b = 127 } __attribute__((packed));
// enum e20: 1/1
struct r21 { t16 m0; _Bool m1:1 __attribute__((packed)); } __attribute__((aligned(64)));
// struct r21: 64/64 m0@0 m1@32
struct r22 { enum e6 m0 __attribute__((aligned(16))); _Complex long long m1; short m2:8 __attribute__((packed)); char m3; t16 m4; } __attribute__((gcc_struct));
// struct r22: 48/16 m0@0 m1@64 m2@192 m3@200 m4@256
struct r23 { unsigned long m0:37; short m1:3; short m2:8; };
// struct r23: 8/8 m0@0 m1@37 m2@40
struct r24 { float m0; int m1:5; struct r11 m2; char m3; };
// struct r24: 24/8 m0@0 m1@32 m2@64 m3@128
typedef unsigned short t25 __attribute__((aligned(8)));
// t25: 2/8
_Pragma("pack(push, 4)") struct r26 { long long m0:19; } __attribute__((aligned(8))); _Pragma("pack(pop)")
// struct r26: 8/8 m0@0
typedef long double t27 __attribute__((aligned(4)));
// t27: 16/4
union r28 { char m0; struct r11 m1; char m2 __attribute__((aligned(8))); __int128 m3[0]; _Bool :1; };
// union r28: 8/8 m0@0 m1@0 m2@0 m3@0
typedef float t29 __attribute__((vector_size(32)));
// t29: 32/8
struct r30 { t27 m0; unsigned long long m1:17; long double m2[0] __attribute__((aligned(2))); char m3; } __attribute__((packed)) __attribute__((ms_struct));
// struct r30: 22/2 m0@0 m1@128 m2@160 m3@160
union r31 { __int128 m0:64; unsigned __int128 m1:3; unsigned long m2:64; _Bool m3:1 __attribute__((packed)); unsigned long m4; enum e6 m5:5; } __attribute__((packed)) __attribute__((aligned(8)));
// union r31: 8/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
typedef _Atomic(char) t32;
// t32: 1/1
_Pragma("pack(push, 2)") struct r33 { unsigned char m0:8; unsigned char m1[2]; }; _Pragma("pack(pop)")
// struct r33: 3/1 m0@0 m1@8
typedef _Bool t34 __attribute__((aligned(2)));
// t34: 1/2
struct r35 { unsigned m0:32; short :0; int m1:9; enum e13 m2:6; short m3:5 __attribute__((aligned(16))); unsigned long long m4:4 __attribute__((packed)); char m5; } __attribute__((gcc_struct));
// struct r35: 32/16 m0@0 m1@32 m2@41 m3@128 m4@133 m5@144
struct r36 { unsigned m0:18 __attribute__((aligned(8))); char m1:2; __int128 m2:8 __attribute__((aligned(32))); };
// struct r36: 64/32 m0@0 m1@18 m2@256
struct r37 { t16 m0; char m1[__alignof__(__builtin_va_list)]; t2 m2 __attribute__((packed)); t9 m3; };
// struct r37: 32/8 m0@0 m1@32 m2@96 m3@160
struct r38 { _Complex long long m0 __attribute__((packed)); _Float128 m1; t25 m2 __attribute__((packed)); char m3; };
// struct r38: 40/8 m0@0 m1@128 m2@256 m3@272
struct r39 { _Complex double m0[1]; unsigned short m1 __attribute__((aligned(1))); };
// struct r39: 24/8 m0@0 m1@128
union r40 { signed char m0:7; } __attribute__((ms_struct));
// union r40: 1/1 m0@0
typedef _Atomic(char) t41;
// t41: 1/1
union r42 { long long m0:7; long :0 __attribute__((aligned(4))); unsigned long m1:32; struct r30 m2[3] __attribute__((aligned(8))); char m3:7; char m4; };
// union r42: 72/8 m0@0 m1@0 m2@0 m3@0 m4@0
typedef float t43 __attribute__((vector_size(8)));
// t43: 8/8
struct r44 { enum e13 m0; };
// struct r44: 4/4 m0@0
typedef _Complex long double t45 __attribute__((aligned(8)));
// t45: 32/8
struct r46 { char m0; };
// struct r46: 1/1 m0@0
struct r47 { enum e20 m0[3] __attribute__((aligned(2))); struct r46 m1 __attribute__((aligned(8))); _Complex long long m2; unsigned char m3[3]; } __attribute__((ms_struct));
// struct r47: 40/8 m0@0 m1@64 m2@128 m3@256
_Pragma("pack(push, 4)") struct r48 { __int128 m0:9; unsigned __int128 :47; }; _Pragma("pack(pop)")
// struct r48: 8/4 m0@0
struct r49 { signed char m0; struct r44 m1 __attribute__((aligned(32))); long double m2; union { unsigned m3[3]; union r42 m4; struct r38 m5; long m6[3]; }; __int128 m7; unsigned __int128 m8; } __attribute__((gcc_struct));
// struct r49: 160/32 m0@0 m1@256 m2@320 m3@448 m4@448 m5@448 m6@448 m7@1024 m8@1152
struct r50 { t32 m0; char m1[__alignof__(struct r44)]; unsigned long m2; };
// struct r50: 16/8 m0@0 m1@8 m2@64
struct r51 { char :4; signed char m0:6 __attribute__((aligned(32))); short m1:5; long m2:15; };
// struct r51: 64/32 m0@256 m1@262 m2@267
union r52 { char m0; struct r39 m1; };
// union r52: 24/8 m0@0 m1@0
union r53 { unsigned char m0:6; __int128 m1:1; char m2:8; long long :0; char m3:5; };
// union r53: 8/8 m0@0 m1@0 m2@0 m3@0
struct r54 { t9 m0:64 __attribute__((packed)); int m1:29; } __attribute__((aligned(1)));
// struct r54: 12/4 m0@0 m1@64
struct r55 { signed char m0:5; t29 m1[2]; char m2; };
// struct r55: 128/8 m0@0 m1@256 m2@768
struct r56 { char m0[3]; char m1; };
// struct r56: 4/1 m0@0 m1@24
_Pragma("pack(push, 8)") union r57 { t32 m0; signed char m1:6; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// union r57: 1/1 m0@0 m1@0
struct r58 { } __attribute__((packed)) __attribute__((aligned(32)));
// struct r58: 0/32
typedef float t59 __attribute__((vector_size(64)));
// t59: 64/8
struct r60 { __int128 m0:56; unsigned long long m1:58; char m2; } __attribute__((packed));
// struct r60: 16/1 m0@0 m1@56 m2@120
struct r61 { char m0 __attribute__((packed)); long double m1; struct r51 m2; };
// struct r61: 96/32 m0@0 m1@64 m2@256
union r62 { enum e13 m0; int m1; char m2[__alignof__(char)]; int m3:17; _Bool m4; };
// union r62: 4/4 m0@0 m1@0 m2@0 m3@0 m4@0
typedef char t63 __attribute__((aligned(16)));
// t63: 1/16
struct r64 { signed char m0:1; union r53 m1[0]; struct r58 m2; };
// struct r64: 32/32 m0@0 m1@64 m2@256
struct r65 { long long m0:1; };
// struct r65: 8/8 m0@0
