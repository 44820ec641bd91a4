// Where the picture lies on the canvas.
#pragma once

#include "emu/picture.hpp"
#include "emu/stic/canvas.hpp"

namespace backtab {

struct Viewport {
    int left = 0;
    int top = 0;
    // The first column and scanline that the border's extensions leave uncovered.
    int open_left = 0;
    int open_top = 0;

    static Viewport of(const Scene& scene) {
        const int x = kCardWidth - scene.horizontal_delay();
        const int y = kCellHeight - 2 * scene.vertical_delay();
        return {x, y, x + (scene.left_extension() ? kCardWidth : 0),
                y + (scene.top_extension() ? kCellHeight : 0)};
    }

    // The first column and scanline past the picture.
    int right() const { return left + Picture::kWidth; }
    int bottom() const { return top + Picture::kHeight; }

    bool operator==(const Viewport&) const = default;
};

}  // namespace backtab
