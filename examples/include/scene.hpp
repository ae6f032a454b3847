#pragma once

#include <cstdint>

namespace scene {

enum class Layer : std::uint8_t { Back, Middle, Front };

struct Point {
    float x, y;
};

class Node {
public:
    explicit Node(std::uint32_t id) : id(id) {}
    virtual ~Node() = default;
    virtual void draw() const = 0;

protected:
    std::uint32_t id;
    Layer layer = Layer::Middle;
};

class Sprite final : public Node {
public:
    static constexpr int most_frames = 4;
    using Node::Node;
    void draw() const override;

private:
    bool is_flipped = false;
    std::uint16_t frames[most_frames];
};

struct Anchor : Point {
    const Node *node;
};

} // namespace scene
