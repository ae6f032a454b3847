#define POINTERS(name, class) \
    struct name { char first; int class::*data; char middle; void (class::*function)(); char last; };

struct Single { int word; };
struct Other {};
struct Multiple : Single, Other {};
struct AddsVfptr : Single { virtual void run(); };
struct Virtual : virtual Single {};
struct Late;
POINTERS(ToSingle, Single)
POINTERS(ToMultiple, Multiple)
POINTERS(ToAddsVfptr, AddsVfptr)
POINTERS(ToVirtual, Virtual)
POINTERS(ToLate, Late)
struct Late {};
POINTERS(ToLateAgain, Late)
struct Own : Multiple { void (Own::*handler)(); };
