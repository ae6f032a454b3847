/* Written by the `record` example, with the answers of `i686-linux-gnu-gcc`. */
_Pragma("pack(push, 4)") struct r0 { unsigned long m0[2]; unsigned long m1:18; unsigned char m2:5 __attribute__((aligned(8))); long :8; struct { unsigned long m3 __attribute__((aligned(16))); }; char m4; }; _Pragma("pack(pop)")
// struct r0: 24/4 m0@0 m1@64 m2@96 m3@128 m4@160
typedef struct r0 t1 __attribute__((aligned(8)));
// t1: 24/8
struct r2 { char m0; };
// struct r2: 1/1 m0@0
struct r3 { struct r2 m0[3]; unsigned short :0; char m1; };
// struct r3: 5/1 m0@0 m1@32
union r4 { struct { struct r3 m0; _Complex long double m1 __attribute__((packed)); long m2; struct r0 m3; } __attribute__((gcc_struct)); } __attribute__((packed));
// union r4: 60/1 m0@0 m1@40 m2@256 m3@288
typedef union r4 t5 __attribute__((aligned(1)));
// t5: 60/1
_Pragma("pack(push, 2)") struct r6 { unsigned m0; char m1; }; _Pragma("pack(pop)")
// struct r6: 6/2 m0@0 m1@32
typedef _Atomic(t1) t7;
// t7: 24/8
_Pragma("pack(push, 8)") struct r8 { }; _Pragma("pack(pop)")
// struct r8: 0/1
typedef struct r3 t9 __attribute__((aligned(32)));
// t9: 5/32
struct r10 { } __attribute__((packed)) __attribute__((aligned(32)));
// struct r10: 0/32
_Pragma("pack(push, 2)") struct r11 { _Float128 m0; unsigned m1:11; char m2[3]; }; _Pragma("pack(pop)")
// struct r11: 22/2 m0@0 m1@128 m2@144
struct r12 { _Alignas(64) _Complex int m0; char m1[_Alignof(t5)]; unsigned short m2; t9 m3; t7 m4 __attribute__((packed)); union { char m5; short m6[2]; _Bool m7[3]; short m8; _Complex double m9; _Complex int m10[0]; } __attribute__((ms_struct)); char m11; };
// struct r12: 128/64 m0@0 m1@64 m2@80 m3@256 m4@296 m5@512 m6@512 m7@512 m8@512 m9@512 m10@512 m11@640
struct r13 { struct r2 m0; struct { char m1; char m2[__alignof__(char)]; short m3; char m4[_Alignof(t5)]; float m5; char m6; } __attribute__((ms_struct)); };
// struct r13: 20/4 m0@0 m1@32 m2@40 m3@48 m4@64 m5@96 m6@128
_Pragma("pack(push, 16)") struct r14 { _Bool m0:1; int m1:32 __attribute__((aligned(64))); }; _Pragma("pack(pop)")
// struct r14: 32/16 m0@0 m1@128
struct r15 { char m0[_Alignof(long)]; double m1 __attribute__((packed)); };
// struct r15: 12/1 m0@0 m1@32
struct r16 { unsigned short m0; unsigned char m1; struct r6 m2; unsigned m3:32 __attribute__((aligned(2))); } __attribute__((gcc_struct));
// struct r16: 16/4 m0@0 m1@16 m2@32 m3@96
_Pragma("pack(push, 4)") struct r17 { } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r17: 0/1
struct r18 { unsigned long :16; char m0; _Bool m1 __attribute__((packed)); unsigned short m2:13; char m3[3]; };
// struct r18: 10/2 m0@16 m1@24 m2@32 m3@48
typedef unsigned t19 __attribute__((aligned(2)));
// t19: 4/2
struct r20 { _Bool m0:1; };
// struct r20: 1/1 m0@0
struct r21 { unsigned char m0; unsigned long m1:2; unsigned short m2:16; unsigned char m3:7 __attribute__((aligned(2))); unsigned short m4:11 __attribute__((packed)); signed char m5:2; };
// struct r21: 8/4 m0@0 m1@8 m2@16 m3@32 m4@39 m5@50
typedef double t22 __attribute__((vector_size(16)));
// t22: 16/16
struct r23 { } __attribute__((aligned(32)));
// struct r23: 0/32
struct r24 { unsigned m0:8; unsigned char m1:8; _Bool m2:1; unsigned char m3:2; unsigned long m4:11; };
// struct r24: 4/4 m0@0 m1@8 m2@16 m3@17 m4@19
struct r25 { unsigned char m0; };
// struct r25: 1/1 m0@0
struct r26 { unsigned m0 __attribute__((aligned(4))); unsigned long m1; t22 m2; char m3; struct r24 m4 __attribute__((aligned(4))); t5 m5; char m6; };
// struct r26: 112/16 m0@0 m1@32 m2@128 m3@256 m4@288 m5@320 m6@800
typedef _Atomic(char) t27;
// t27: 1/1
union r28 { __builtin_va_list m0; signed char m1:1; unsigned m2:7; char m3; };
// union r28: 4/4 m0@0 m1@0 m2@0 m3@0
typedef _Bool t29 __attribute__((aligned(1)));
// t29: 1/1
struct r30 { char m0; unsigned char :1 __attribute__((packed)); unsigned short m1:11; char m2; };
// struct r30: 6/2 m0@0 m1@16 m2@32
typedef int t31 __attribute__((aligned(8)));
// t31: 4/8
struct r32 { long double m0; union { char m1 __attribute__((aligned(4))); char m2; } __attribute__((packed)); t19 m3; char m4; };
// struct r32: 24/4 m0@0 m1@96 m2@96 m3@128 m4@160
typedef _Atomic(struct r24) t33;
// t33: 4/4
struct r34 { short m0; struct { t19 m1:1; unsigned short m2:16; char m3:8; int :0; unsigned char m4[3]; char m5; }; short m6:6; double m7; char m8[2]; } __attribute__((gcc_struct));
// struct r34: 28/4 m0@0 m1@16 m2@32 m3@48 m4@80 m5@104 m6@112 m7@128 m8@192
struct r35 { _Complex double m0; struct r30 m1; t33 m2; } __attribute__((aligned(8)));
// struct r35: 32/8 m0@0 m1@128 m2@192
_Pragma("pack(push, 1)") struct r36 { char m0; }; _Pragma("pack(pop)")
// struct r36: 1/1 m0@0
union r37 { _Bool m0 __attribute__((aligned(8))); _Complex long long m1; unsigned short m2; long m3; unsigned long long m4 __attribute__((packed)); };
// union r37: 16/8 m0@0 m1@0 m2@0 m3@0 m4@0
struct r38 { t33 m0; unsigned m1; union r37 m2; char m3:8; unsigned m4; char m5; };
// struct r38: 40/8 m0@0 m1@32 m2@64 m3@192 m4@224 m5@256
typedef char t39 __attribute__((aligned(8)));
// t39: 1/8
struct r40 { char m0; __builtin_va_list m1; char m2; char m3; } __attribute__((packed));
// struct r40: 7/1 m0@0 m1@8 m2@40 m3@48
struct r41 { unsigned char :0; long long m0:51; unsigned m1:13; unsigned short :0; unsigned m2:2; char m3[]; };
// struct r41: 12/4 m0@0 m1@51 m2@64 m3@72
struct r42 { char m0:1; unsigned long long :25 __attribute__((packed)); unsigned long long m1:2 __attribute__((packed)); _Bool :1; struct { long m2:8; char :8 __attribute__((aligned(8))); char m3:7; int m4[0]; char m5; } __attribute__((packed)); int m6:5; } __attribute__((aligned(8)));
// struct r42: 16/8 m0@0 m1@26 m2@32 m3@104 m4@112 m5@112 m6@120
enum e43 { e43a = 0, e43b = 128 } __attribute__((packed));
// enum e43: 1/1
_Pragma("pack(push, 8)") union r44 { long long m0; struct r40 m1; }; _Pragma("pack(pop)")
// union r44: 8/4 m0@0 m1@0
struct r45 { char m0; } __attribute__((packed));
// struct r45: 1/1 m0@0
typedef unsigned long long t46 __attribute__((aligned(8)));
// t46: 8/8
struct r47 { int m0 __attribute__((aligned(16))); double m1; union { unsigned char m2; union r44 m3; unsigned char :0 __attribute__((aligned(2))); }; unsigned short m4[3]; t22 m5; double m6; };
// struct r47: 64/16 m0@0 m1@32 m2@96 m3@96 m4@160 m5@256 m6@384
struct r48 { short m0:9; char m1:2; t39 m2:8; char m3:8; long long m4; char m5; };
// struct r48: 24/8 m0@0 m1@9 m2@64 m3@72 m4@96 m5@160
struct r49 { unsigned m0:5; long m1[3]; struct { unsigned short m2[3]; unsigned long long m3:61; signed char m4:5; _Complex double m5; }; char :4; char m6; };
// struct r49: 56/4 m0@0 m1@32 m2@128 m3@192 m4@256 m5@288 m6@424
typedef struct r38 t50 __attribute__((aligned(2)));
// t50: 40/2
struct r51 { unsigned long long :0 __attribute__((packed)); unsigned char m0:5; union { char m1[2]; short m2[3]; _Bool m3:1; long m4:8; long m5:6; } __attribute__((packed)) __attribute__((ms_struct)); } __attribute__((packed));
// struct r51: 7/1 m0@0 m1@8 m2@8 m3@8 m4@8 m5@8
struct r52 { };
// struct r52: 0/1
struct r53 { struct r38 m0; signed char :0; struct r40 m1 __attribute__((packed)) __attribute__((aligned(32))); };
// struct r53: 96/32 m0@0 m1@512
struct r54 { char :8; unsigned short m0:1; int :0; };
// struct r54: 4/2 m0@8
_Pragma("pack(push, 16)") struct r55 { unsigned char m0:4; unsigned m1:4; unsigned long long m2:64 __attribute__((aligned(1))); char m3:8; short m4:8; }; _Pragma("pack(pop)")
// struct r55: 12/4 m0@0 m1@4 m2@8 m3@72 m4@80
enum e56 { e56a = 32768, e56b = 255 } __attribute__((packed));
// enum e56: 2/2
struct r57 { t39 m0:5; };
// struct r57: 8/8 m0@0
struct r58 { struct r55 m0; t29 m1; t46 m2; } __attribute__((aligned(16)));
// struct r58: 32/16 m0@0 m1@96 m2@128
_Pragma("pack(push, 1)") struct r59 { long m0:10; unsigned short m1:5 __attribute__((aligned(2))); unsigned short m2:2; enum e56 :8; }; _Pragma("pack(pop)")
// struct r59: 4/1 m0@0 m1@16 m2@21
struct r60 { } __attribute__((gcc_struct));
// struct r60: 0/1
struct r61 { enum e56 m0; unsigned short :6 __attribute__((packed)); t39 m1:1; t29 m2:1; } __attribute__((packed)) __attribute__((ms_struct));
// struct r61: 5/1 m0@0 m1@32 m2@33
typedef unsigned long t62 __attribute__((aligned(16)));
// t62: 4/16
union r63 { unsigned char m0:4; _Complex long long m1; long long m2:6; union { struct r51 m3; }; char m4; };
// union r63: 16/4 m0@0 m1@0 m2@0 m3@0 m4@0
struct r64 { struct r61 m0; struct r55 m1; enum e56 m2; char m3; char m4; _Bool m5; char m6; };
// struct r64: 28/4 m0@0 m1@64 m2@160 m3@176 m4@184 m5@192 m6@200
struct r65 { int m0:32 __attribute__((aligned(8))); struct r52 m1 __attribute__((packed)); short m2:6; t31 m3:16; char m4; };
// struct r65: 16/8 m0@0 m1@32 m2@32 m3@64 m4@80
