typedef int Count;
struct Root { virtual void run(Count); virtual ~Root(); int root; };
struct Overrides : virtual Root { void run(int); };
struct Constructs : virtual Root { Constructs(); void run(const int times); };
struct Inherits : Constructs {};
struct Pure : virtual Root { Pure(); void run(int) override = 0; };
struct Hides : virtual Root { ~Hides(); void run(long); };
struct Extends : virtual Root { virtual void run(int) const; };
