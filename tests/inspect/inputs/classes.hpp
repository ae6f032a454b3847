namespace gui {
struct Widget { virtual ~Widget(); int id; char layer; };
struct Button : Widget { bool pressed; };
struct Shared : virtual Widget { Shared(); char own; };
}
namespace net { struct Widget {}; }
