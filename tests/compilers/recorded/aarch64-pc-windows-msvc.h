/* Written by the `record` example, with the answers of `clang-19 --target=aarch64-pc-windows-msvc -Wno-incompatible-ms-struct`. */
_Pragma("pack(push, 1)") struct r0 { char m0; }; _Pragma("pack(pop)")
// struct r0: 1/1 m0@0
_Pragma("pack(push, 1)") struct r1 { int m0[2]; unsigned long m1; unsigned _BitInt(24) m2; char m3; }; _Pragma("pack(pop)")
// struct r1: 17/1 m0@0 m1@64 m2@96 m3@128
struct r2 { unsigned m0:17; char m1; };
// struct r2: 8/4 m0@0 m1@32
struct r3 { struct r0 m0; _BitInt(7) m1:7 __attribute__((packed)); unsigned short m2; char m3[_Alignof(_Complex long double)]; long :0; struct r1 m4; char m5; } __attribute__((packed));
// struct r3: 30/1 m0@0 m1@8 m2@16 m3@32 m4@96 m5@232
union r4 { unsigned _BitInt(24) m0; long long m1; char m2; };
// union r4: 8/8 m0@0 m1@0 m2@0
typedef float t5 __attribute__((vector_size(4)));
// t5: 4/4
_Pragma("pack(push, 16)") struct r6 { int m0[2]; char m1; }; _Pragma("pack(pop)")
// struct r6: 12/4 m0@0 m1@64
typedef _Atomic(unsigned char) t7;
// t7: 1/1
_Pragma("pack(push, 1)") struct r8 { _Alignas(64) _Bool m0; t5 m1; char m2; } __attribute__((packed)) __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r8: 64/64 m0@0 m1@8 m2@40
union r9 { unsigned char m0:8; char m1:8; int :0; unsigned short m2:15; char m3; } __attribute__((packed));
// union r9: 4/1 m0@0 m1@0 m2@0 m3@0
struct r10 { union r9 m0; t7 m1; char m2; } __attribute__((ms_struct));
// struct r10: 6/1 m0@0 m1@32 m2@40
union r11 { unsigned short m0:8 __attribute__((packed)); long m1:32; char m2; };
// union r11: 4/1 m0@0 m1@0 m2@0
union r12 { _Bool m0:1; union r9 m1[1]; struct { long long m2:32; _Bool m3:1; unsigned long long m4:47; unsigned char m5:6; char m6; }; char m7; unsigned :32; char m8; } __attribute__((aligned(64))) __attribute__((gcc_struct));
// union r12: 64/64 m0@0 m1@0 m2@0 m3@64 m4@128 m5@192 m6@200 m7@0 m8@0
struct r13 { short m0:16; char m1; };
// struct r13: 4/2 m0@0 m1@16
union r14 { char m0; };
// union r14: 1/1 m0@0
struct r15 { long m0; char m1; unsigned long long m2[]; };
// struct r15: 8/8 m0@0 m1@32 m2@64
struct r16 { long long m0:9 __attribute__((aligned(16))); unsigned m1:29; char m2; } __attribute__((packed));
// struct r16: 16/16 m0@0 m1@64 m2@96
struct r17 { t7 m0[3]; char m1; };
// struct r17: 4/1 m0@0 m1@24
struct __declspec(align(64)) r18 { __declspec(align(4)) long long m0; union r12 m1; char m2 __attribute__((packed)); t5 m3; int m4; char m5; };
// struct r18: 192/64 m0@0 m1@512 m2@1024 m3@1056 m4@1088 m5@1120
enum e19 { e19a = -0x80000001LL, e19b = -129 };
// enum e19: 4/4
struct r20 { __declspec(align(16)) double m0; char :3; char m1[1]; struct r8 m2[1]; union r4 m3; char m4; };
// struct r20: 192/64 m0@0 m1@72 m2@512 m3@1024 m4@1088
typedef _Atomic(_Bool) t21;
// t21: 1/1
struct r22 { union r12 m0 __attribute__((packed)); unsigned long :0; void * m1; enum e19 m2:8; char m3; };
// struct r22: 128/64 m0@0 m1@512 m2@576 m3@608
typedef union r9 t23 __attribute__((aligned(16)));
// t23: 4/16
union __declspec(align(64)) r24 { unsigned char m0:5; char m1; };
// union r24: 64/64 m0@0 m1@0
enum e25 { e25a = 0x7fffffffffffffff, e25b = 127 };
// enum e25: 4/4
_Pragma("pack(push, 1)") struct r26 { t7 m0; _Bool m1:1; unsigned short m2:7; char m3:8; t21 m4; char m5:8; char m6; }; _Pragma("pack(pop)")
// struct r26: 8/1 m0@0 m1@8 m2@16 m3@32 m4@40 m5@48 m6@56
typedef unsigned t27 __attribute__((aligned(4)));
// t27: 4/4
union r28 { short m0:6; char m1; } __attribute__((packed));
// union r28: 2/1 m0@0 m1@0
typedef long long t29 __attribute__((aligned(1)));
// t29: 8/1
struct r30 { _BitInt(7) m0:5; char m1; signed char m2[]; };
// struct r30: 2/1 m0@0 m1@8 m2@16
struct r31 { _BitInt(7) m0:7 __attribute__((aligned(32))); int m1:22; char m2; } __attribute__((aligned(2)));
// struct r31: 32/32 m0@0 m1@32 m2@64
typedef t23 t32 __attribute__((aligned(4)));
// t32: 4/4
struct r33 { _BitInt(7) m0:7; unsigned :0 __attribute__((aligned(4))); signed char m1:2 __attribute__((packed)); char :6; t29 m2:1; int m3:32; char m4; char m5[]; };
// struct r33: 24/8 m0@0 m1@32 m2@64 m3@128 m4@160 m5@168
typedef t27 t34 __attribute__((aligned(4)));
// t34: 4/4
_Pragma("pack(push, 16)") union r35 { char m0[_Alignof(enum e19)]; char m1; }; _Pragma("pack(pop)")
// union r35: 4/1 m0@0 m1@0
struct r36 { char m0; };
// struct r36: 1/1 m0@0
enum e37 { e37a = 0x80000000, e37b = -1 };
// enum e37: 4/4
struct r38 { char m0; };
// struct r38: 1/1 m0@0
union r39 { t29 m0:34; t27 m1:27; unsigned long long m2:2; unsigned _BitInt(24) m3:3; unsigned _BitInt(24) m4:5; float m5[2]; char m6; } __attribute__((gcc_struct));
// union r39: 8/4 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0
_Pragma("pack(push, 8)") struct r40 { t34 :28; char m0; char m1:2; char m2; }; _Pragma("pack(pop)")
// struct r40: 8/4 m0@32 m1@40 m2@48
struct r41 { char m0:4; __builtin_va_list m1; long m2:14; char m3; };
// struct r41: 24/8 m0@0 m1@64 m2@128 m3@160
enum e42 { e42a = 127, e42b = -129 };
// enum e42: 4/4
union r43 { float m0; t21 m1; unsigned m2; char m3[3]; signed char m4; __declspec(align(2)) double m5; char m6; } __attribute__((gcc_struct));
// union r43: 8/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0
_Pragma("pack(push, 8)") struct r44 { _Complex int m0 __attribute__((packed)); float m1; union { t5 m2[2]; char m3; }; char m4; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r44: 24/4 m0@0 m1@64 m2@96 m3@96 m4@160
typedef unsigned __int128 t45 __attribute__((aligned(4)));
// t45: 16/4
struct r46 { unsigned _BitInt(24) m0:7; signed char m1:8; long long :0; enum e25 m2:8; unsigned _BitInt(24) :0; char m3; } __attribute__((gcc_struct));
// struct r46: 16/8 m0@0 m1@32 m2@64 m3@96
_Pragma("pack(push, 8)") struct r47 { _Bool m0; union { unsigned short m1[1]; enum e37 m2; struct r46 m3; struct r46 m4[2]; double m5[3]; char m6; } __attribute__((gcc_struct)); t34 m7; double m8; char m9; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r47: 64/8 m0@0 m1@64 m2@64 m3@64 m4@64 m5@64 m6@64 m7@320 m8@384 m9@448
struct r48 { char m0; unsigned long m1[1]; t23 m2; __declspec(align(16)) void * m3; char m4; };
// struct r48: 48/16 m0@0 m1@32 m2@128 m3@256 m4@320
struct r49 { union r35 m0; unsigned long long m1:3; char m2; };
// struct r49: 24/8 m0@0 m1@64 m2@128
enum e50 { e50a = 0xffffffff, e50b = 255 };
// enum e50: 4/4
struct r51 { char m0:2 __attribute__((aligned(32))); char m1; } __attribute__((packed));
// struct r51: 32/32 m0@0 m1@8
typedef unsigned long long t52 __attribute__((aligned(2)));
// t52: 8/2
union r53 { struct r49 m0; char m1[__alignof__(struct r47)]; long long m2; char m3[_Alignof(unsigned _BitInt(24))]; unsigned long m4[2]; __declspec(align(1)) t45 m5; char m6; };
// union r53: 32/16 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0
struct r54 { unsigned __int128 m0:64 __attribute__((packed)); __declspec(align(8)) char m1[1]; char m2; } __attribute__((aligned(32)));
// struct r54: 32/32 m0@0 m1@128 m2@136
typedef union r39 t55 __attribute__((aligned(1)));
// t55: 8/1
struct r56 { signed char m0; char m1:7; __int128 m2:16 __attribute__((aligned(2))); char m3; };
// struct r56: 48/16 m0@0 m1@8 m2@128 m3@256
struct r57 { _Complex float m0; char m1; };
// struct r57: 12/4 m0@0 m1@64
_Pragma("pack(push, 8)") union r58 { char m0; }; _Pragma("pack(pop)")
// union r58: 1/1 m0@0
typedef enum e25 t59[3];
// t59: 12/4
struct r60 { short m0; union { unsigned short m1[3]; unsigned short m2[2]; char m3; union r43 m4; struct r51 m5; _Bool m6[1]; char m7; }; _Complex float m8; struct r57 m9; __int128 m10:86; unsigned char :0; char m11; } __attribute__((aligned(8)));
// struct r60: 128/32 m0@0 m1@256 m2@256 m3@256 m4@256 m5@256 m6@256 m7@256 m8@512 m9@576 m10@768 m11@896
enum e61 { e61a = -32769, e61b = 128 };
// enum e61: 4/4
_Pragma("pack(push, 16)") struct r62 { short m0 __attribute__((aligned(32))); float m1; __declspec(align(4)) t32 m2; __builtin_va_list m3; union r53 m4; char m5; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r62: 64/32 m0@0 m1@16 m2@64 m3@96 m4@160 m5@416
union r63 { t34 m0; unsigned long long m1[3]; t45 m2 __attribute__((aligned(2))); union r58 m3; void * m4; union { _Bool m5; t29 m6; char m7; }; char m8; };
// union r63: 32/16 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0 m7@0 m8@0
typedef _Atomic(_Complex long double) t64;
// t64: 16/16
struct r65 { long double m0; __declspec(align(8)) unsigned __int128 m1; char m2; } __attribute__((packed));
// struct r65: 32/8 m0@0 m1@64 m2@192
typedef struct r54 t66 __attribute__((aligned(8)));
// t66: 32/8
struct r67 { __declspec(align(16)) enum e42 m0; signed char m1; _Complex double m2; char m3; char m4[_Alignof(char)]; struct { long long m5:28; enum e61 m6:8; t52 m7:5; char m8:8; char :0; long double m9; char m10; }; char m11; };
// struct r67: 96/16 m0@0 m1@32 m2@64 m3@192 m4@200 m5@256 m6@320 m7@384 m8@448 m9@512 m10@576 m11@640
struct __declspec(align(64)) r68 { char m0; };
// struct r68: 64/64 m0@0
_Pragma("pack(push, 4)") union r69 { char m0; }; _Pragma("pack(pop)")
// union r69: 1/1 m0@0
