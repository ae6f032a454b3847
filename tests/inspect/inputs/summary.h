struct tight { int a; };
struct loose { char a; double b; char c; };
struct tail { int a; char b; };
enum not_a_record { ONE };
