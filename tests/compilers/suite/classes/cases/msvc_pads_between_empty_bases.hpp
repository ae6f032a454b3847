#ifdef _MSC_VER
#define EMPTY_BASES __declspec(empty_bases)
#else
#define EMPTY_BASES
#endif

struct First {};
struct Second {};
struct Padded : First, Second { int word; };
struct EMPTY_BASES Tight : First, Second { int word; };
struct EndsEmpty { First empty; int word; };
struct AfterMember : EndsEmpty, Second { char byte; };
struct Virtual : virtual First, virtual Second {};
