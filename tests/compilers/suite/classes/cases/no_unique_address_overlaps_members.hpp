#ifdef _MSC_VER
#define OVERLAP [[msvc::no_unique_address]]
#else
#define OVERLAP [[no_unique_address]]
#endif

struct Empty {};
struct Padded { Padded(); int w; char a; };
struct One { int word; OVERLAP Empty empty; };
struct Standard { int word; [[no_unique_address]] Empty empty; };
struct Two { OVERLAP Empty first; OVERLAP Empty second; char byte; };
struct Tail { OVERLAP Padded padded; char byte; };
struct Last { int word; char byte; OVERLAP Empty empty; };
struct FromLast : Last { char more; };
