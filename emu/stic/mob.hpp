// A moving object as a column of bit masks, which both drawing and collisions work from.
#pragma once

#include "emu/stic/figures.hpp"

namespace backtab {

// Sixteen pixels for each scanline of the canvas, the leftmost highest. Lines from `top` to `bottom` may be
// set.
struct Shape {
    static constexpr int kWidth = 16;

    int x = 0;
    int top = 0;
    int bottom = 0;
    std::array<Word, kMaskLines + kLanes> lines{};

    WordLanes at(int y) const { return load<WordLanes>(&lines[y]); }
    int first_vector() const { return top / kLanes * kLanes; }

    bool near(const Shape& other) const {
        return (std::max(top, other.top) < std::min(bottom, other.bottom)) & (std::abs(x - other.x) < kWidth);
    }
    // The lines of a shape that is near, moved to line up with this one's.
    WordLanes aligned(const Shape& other, int y) const {
        return other.at(y) >> std::max(other.x - x, 0) << std::max(x - other.x, 0);
    }
};

class Mob {
public:
    // Takes MOB `index` from the scene. Returns false, with nothing done, if it looks as it did.
    bool update(unsigned index, const Scene& scene, const Patterns& patterns, std::uint64_t changed_gram,
                bool everything);

    bool visible() const { return (x_register_ & 0x200) != 0; }
    bool collides() const { return (x_register_ & 0x100) != 0; }
    const Shape& shape() const { return shape_; }
    const Cells& box() const { return box_; }
    Cells painted() const { return visible() ? box_ : Cells{}; }

    // Paints the pixels in which it shows, so MOBs can be drawn in any order, and again.
    void draw(std::span<const Mob> in_front, Canvas& canvas) const;

private:
    bool wide() const { return (x_register_ & 0x400) != 0; }
    bool behind() const { return (a_register_ & 0x2000) != 0; }
    void build(const Scene& scene, const Patterns& patterns);

    Word x_register_ = 0;
    Word y_register_ = 0;
    Word a_register_ = 0;
    std::uint64_t gram_used_ = 0;
    Cells box_;
    Shape shape_;
};

}  // namespace backtab
