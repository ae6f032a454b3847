class A { int w; char a; };
class B : A { char b; };
class C : B { char c; };

struct Plain { int w; char a; };
struct FromPlain : Plain { char b; };

struct Bits { Bits(); int low : 3; };
struct MoreBits : Bits { int high : 3; };
