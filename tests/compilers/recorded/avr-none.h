/* Written by the `record` example, with the answers of `avr-gcc`. */
struct r0 { unsigned long long m0; _Alignas(64) char m1; char m2[3]; char m3[_Alignof(_Complex long double)]; };
// struct r0: 128/64 m0@0 m1@512 m2@520 m3@544
struct r1 { _Complex long long m0; struct r0 m1; unsigned long long m2:44; } __attribute__((packed)) __attribute__((aligned(4)));
// struct r1: 152/4 m0@0 m1@128 m2@1152
_Pragma("pack(push, 2)") struct r2 { unsigned char m0:6; char :0; unsigned long long m1:2; char :8; unsigned long m2:8; }; _Pragma("pack(pop)")
// struct r2: 4/1 m0@0 m1@8 m2@18
enum e3 { e3a = 127, e3b = 127 };
// enum e3: 2/1
struct r4 { int :7; };
// struct r4: 1/1
_Pragma("pack(push, 1)") union r5 { double m0; enum e3 m1[3]; char m2; }; _Pragma("pack(pop)")
// union r5: 6/1 m0@0 m1@0 m2@0
typedef char t6 __attribute__((vector_size(64)));
// t6: 64/64
struct r7 { _Bool m0:1; unsigned :0; };
// struct r7: 1/1 m0@0
typedef long long t8 __attribute__((aligned(8)));
// t8: 8/8
_Pragma("pack(push, 4)") struct r9 { char m0:5 __attribute__((packed)); unsigned char m1:1; short m2:7; enum e3 :6; } __attribute__((aligned(4))); _Pragma("pack(pop)")
// struct r9: 4/4 m0@0 m1@5 m2@6
struct r10 { long double m0; short m1; union { char m2; } __attribute__((aligned(16))); t6 m3 __attribute__((aligned(8))); signed char m4 __attribute__((packed)); char m5; };
// struct r10: 192/64 m0@0 m1@32 m2@128 m3@512 m4@1024 m5@1032
struct r11 { union { struct r7 m0 __attribute__((aligned(16))); short m1:16 __attribute__((packed)); unsigned char m2; t6 m3; }; struct r2 m4; char m5; } __attribute__((aligned(4)));
// struct r11: 128/64 m0@0 m1@0 m2@0 m3@0 m4@512 m5@544
typedef short t12 __attribute__((vector_size(32)));
// t12: 32/32
struct r13 { char m0; struct r11 m1; char m2; t12 m3 __attribute__((packed)); char m4[_Alignof(__builtin_va_list)]; struct r7 m5[2]; };
// struct r13: 256/64 m0@0 m1@512 m2@1536 m3@1544 m4@1800 m5@1808
typedef t6 t14[2];
// t14: 128/64
_Pragma("pack(push, 4)") union r15 { unsigned long long m0:18; unsigned char m1:8; char m2; } __attribute__((packed)); _Pragma("pack(pop)")
// union r15: 3/1 m0@0 m1@0 m2@0
enum e16 { e16a = 0x100000000, e16b = -1 };
// enum e16: 8/1
struct r17 { short m0:16; unsigned m1:4; unsigned short m2[]; };
// struct r17: 3/1 m0@0 m1@16 m2@24
_Pragma("pack(push, 16)") union r18 { char :7; long m0; unsigned long long m1:62; struct { }; struct r2 m2[3]; enum e16 :4; }; _Pragma("pack(pop)")
// union r18: 12/1 m0@0 m1@0 m2@0
struct r19 { signed char :0; };
// struct r19: 0/1
struct r20 { float m0; struct r7 m1[3] __attribute__((aligned(8))); } __attribute__((aligned(2)));
// struct r20: 16/8 m0@0 m1@64
struct r21 { unsigned long m0:1; unsigned short m1:12; _Bool m2:1; char m3; };
// struct r21: 3/1 m0@0 m1@1 m2@13 m3@16
struct r22 { short m0:16; _Bool :0; } __attribute__((packed));
// struct r22: 2/1 m0@0
typedef void * t23 __attribute__((aligned(2)));
// t23: 2/2
struct r24 { t12 m0 __attribute__((packed)); double m1; char m2:4; union r15 m3[2]; double m4; } __attribute__((aligned(1)));
// struct r24: 47/1 m0@0 m1@256 m2@288 m3@296 m4@344
typedef char t25 __attribute__((vector_size(16)));
// t25: 16/16
struct r26 { long long m0[1]; signed char m1[0] __attribute__((aligned(64))); char m2; long double m3[3]; long long m4; char m5; };
// struct r26: 128/64 m0@0 m1@512 m2@512 m3@520 m4@616 m5@680
union r27 { char m0:5; long double m1; t23 m2 __attribute__((aligned(2))); unsigned m3:5; struct { unsigned m4; long m5:32; short m6:1; char m7[_Alignof(struct r10)]; signed char m8:4; unsigned long long m9; } __attribute__((gcc_struct)); char m10; };
// union r27: 80/2 m0@0 m1@0 m2@0 m3@0 m4@0 m5@16 m6@48 m7@56 m8@568 m9@576 m10@0
typedef char t28[0];
// t28: 0/1
struct r29 { long m0; t8 :8 __attribute__((packed)); t6 m1 __attribute__((packed)); };
// struct r29: 69/1 m0@0 m1@40
struct r30 { char m0[__alignof__(long long)]; struct r19 m1[3]; char m2; };
// struct r30: 2/1 m0@0 m1@8 m2@8
struct r31 { float m0[3]; } __attribute__((packed));
// struct r31: 12/1 m0@0
struct r32 { unsigned short :0; char m0:1; long long :0; t8 m1:8; _Bool m2:1 __attribute__((packed)); unsigned short m3:2; long long m4[]; };
// struct r32: 3/1 m0@0 m1@8 m2@16 m3@17 m4@24
struct r33 { signed char :0; unsigned long long m0:8; int m1:16; } __attribute__((ms_struct));
// struct r33: 3/1 m0@0 m1@8
enum e34 { e34a = 128, e34b = 0 };
// enum e34: 2/1
_Pragma("pack(push, 1)") struct r35 { } __attribute__((packed)); _Pragma("pack(pop)")
// struct r35: 0/1
struct r36 { };
// struct r36: 0/1
struct r37 { struct r31 m0[1]; struct { unsigned long :4; } __attribute__((gcc_struct)); _Complex long long m1[1] __attribute__((packed)); char m2; };
// struct r37: 30/1 m0@0 m1@104 m2@232
typedef _Bool t38 __attribute__((aligned(1)));
// t38: 1/1
struct r39 { _Complex long double m0; t23 m1; };
// struct r39: 10/2 m0@0 m1@64
struct r40 { struct { unsigned long m0[3] __attribute__((aligned(4))); unsigned m1[0]; t38 m2; enum e34 m3; char m4[__alignof__(char)]; struct r22 m5 __attribute__((packed)); char m6; }; t25 m7; };
// struct r40: 48/16 m0@0 m1@96 m2@96 m3@104 m4@120 m5@128 m6@144 m7@256
_Pragma("pack(push, 1)") union r41 { unsigned long m0[3] __attribute__((aligned(32))); long m1; _Complex long double m2[2]; char m3:4; char m4; char :1 __attribute__((packed)); } __attribute__((packed)); _Pragma("pack(pop)")
// union r41: 16/1 m0@0 m1@0 m2@0 m3@0 m4@0
union r42 { enum e3 m0; signed char m1; unsigned long m2:3; };
// union r42: 2/1 m0@0 m1@0 m2@0
struct r43 { } __attribute__((packed));
// struct r43: 0/1
struct r44 { char m0:8; struct r29 m1; struct { void * m2; struct r40 m3; char m4; struct r35 m5; t8 m6; char m7[__alignof__(_Complex double)]; }; };
// struct r44: 176/16 m0@0 m1@8 m2@640 m3@768 m4@1152 m5@1160 m6@1216 m7@1280
struct r45 { } __attribute__((aligned(64)));
// struct r45: 0/64
union r46 { char m0; struct r40 m1; } __attribute__((packed));
// union r46: 48/1 m0@0 m1@0
enum e47 { e47a = 65535, e47b = 0 };
// enum e47: 2/1
_Pragma("pack(push, 16)") struct r48 { char m0:7; enum e16 m1; signed char m2:8; unsigned long long m3[0]; char m4:1; unsigned short m5:3; char m6; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r48: 12/1 m0@0 m1@8 m2@72 m3@80 m4@80 m5@81 m6@88
enum e49 { e49a = -32769, e49b = -129 };
// enum e49: 4/1
struct r50 { unsigned short :0; char m0[_Alignof(unsigned)]; } __attribute__((gcc_struct));
// struct r50: 1/1 m0@0
struct r51 { t8 m0:8; long m1[2]; unsigned long m2:16; long m3:2; short :0; } __attribute__((packed)) __attribute__((gcc_struct));
// struct r51: 12/1 m0@0 m1@8 m2@72 m3@88
struct r52 { _Complex double m0; char m1; };
// struct r52: 9/1 m0@0 m1@64
typedef _Complex float t53 __attribute__((aligned(8)));
// t53: 8/8
_Pragma("pack(push, 2)") struct r54 { unsigned short m0; _Alignas(64) double m1 __attribute__((packed)) __attribute__((aligned(64))); }; _Pragma("pack(pop)")
// struct r54: 6/2 m0@0 m1@16
typedef unsigned t55 __attribute__((aligned(64)));
// t55: 2/64
struct r56 { unsigned short :0; char m0:1; signed char m1:8 __attribute__((aligned(8))); struct { signed char m2:8; int m3:5; }; char m4; } __attribute__((gcc_struct));
// struct r56: 16/8 m0@0 m1@64 m2@72 m3@80 m4@88
struct r57 { t38 m0; unsigned short m1[3]; char m2; };
// struct r57: 8/1 m0@0 m1@8 m2@56
union r58 { int m0:1; _Complex int m1; unsigned long long m2:57; };
// union r58: 8/1 m0@0 m1@0 m2@0
struct r59 { struct r44 m0; __builtin_va_list m1; union { unsigned long m2 __attribute__((aligned(4))); long double m3; signed char m4; unsigned long long m5 __attribute__((aligned(2))); struct r54 m6; struct r52 m7 __attribute__((packed)); } __attribute__((packed)) __attribute__((aligned(4))); enum e34 m8 __attribute__((packed)); _Alignas(64) long long m9; char m10; };
// struct r59: 320/64 m0@0 m1@1408 m2@1440 m3@1440 m4@1440 m5@1440 m6@1440 m7@1440 m8@1536 m9@2048 m10@2112
typedef _Atomic(char) t60;
// t60: 1/1
_Pragma("pack(push, 1)") struct r61 { unsigned long m0:1; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r61: 1/1 m0@0
typedef _Atomic(t53) t62;
// t62: 8/8
struct r63 { unsigned long :23 __attribute__((packed)); } __attribute__((packed));
// struct r63: 3/1
struct r64 { _Bool m0:1; char m1[__alignof__(_Complex int)]; unsigned long long m2 __attribute__((packed)); struct r56 m3; };
// struct r64: 32/8 m0@0 m1@8 m2@16 m3@128
_Pragma("pack(push, 4)") union r65 { signed char m0:3; char m1:8; long long m2:64; struct r48 m3; }; _Pragma("pack(pop)")
// union r65: 12/1 m0@0 m1@0 m2@0 m3@0
struct r66 { unsigned long long m0[3]; unsigned short m1[3]; union { }; long m2; union { _Bool m3:1; enum e47 m4:2 __attribute__((aligned(2))); long m5:3; enum e47 m6:8; } __attribute__((packed)); } __attribute__((aligned(2)));
// struct r66: 36/2 m0@0 m1@192 m2@240 m3@272 m4@272 m5@272 m6@272
