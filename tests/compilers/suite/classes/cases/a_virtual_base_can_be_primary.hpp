struct Interface { virtual void run(); };
struct Other { virtual void stop(); };
struct Left : virtual Interface { int left; };
struct Right : virtual Interface { int right; };
struct Diamond : Left, Right { int own; };
struct Thief : virtual Left { int own; };
struct PrefersUnclaimed : virtual Left, virtual Other { int own; };
struct Data { int data; };
struct Reordered : Data, Other { char own; };
