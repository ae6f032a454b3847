#define CASE(name, members) \
    struct name { members int w; char a; }; \
    struct From##name : name { char b; };

CASE(Provided, Provided();)
CASE(Defaulted, Defaulted() = default;)
CASE(Explicit, explicit Explicit() = default;)
CASE(Converting, Converting() = default; Converting(int);)
CASE(NoDefault, NoDefault(int);)
CASE(Optional, Optional(int = 0);)
CASE(Generic, template <class T> Generic(T);)
CASE(Copying, Copying() = default; Copying(const Copying &);)
CASE(Deleted, Deleted &operator=(const Deleted &) = delete;)
CASE(Moving, Moving &operator=(Moving &&);)
CASE(Assigning, Assigning &operator=(int);)
CASE(Destroying, ~Destroying() = default;)
CASE(Initialised, int first = 1;)
CASE(Private, private:)
CASE(Mixed, int first; private:)
CASE(Referring, int &first;)
CASE(Holding, Provided first;)
CASE(NeverMoved, Moving first; ~NeverMoved() = default;)

struct alignas(8) Aligned { Aligned() = default; int w; char a; };
struct FromAligned : Aligned { char b; };
