// Finds what each MOB touches, within the picture and a rim one pixel wide, and keeps what has not changed.
#pragma once

#include "emu/stic/mob.hpp"
#include "emu/stic/viewport.hpp"

namespace backtab {

class Collider {
public:
    // `stale` has a bit for each MOB that has changed, or has had the cards or the viewport change under it.
    void update(const std::array<Mob, kMobs>& mobs, unsigned stale, const Viewport& view,
                const Canvas& canvas);
    const Collisions& found() const { return found_; }

private:
    // Clips the MOB to the collision area, and returns its foreground and border bits.
    static Word meet_scenery(const Shape& shape, Viewport view, const Canvas& canvas, Shape& clipped);

    std::array<Shape, kMobs> clipped_{};
    Collisions found_{};
};

}  // namespace backtab
