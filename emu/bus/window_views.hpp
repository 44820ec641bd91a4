// Which of the code cache's views each position of an Intellicart window has. A position gets one when code
// first runs there, and keeps it. View 0 is for all the others, and nothing is kept decoded in it.
#pragma once

#include <vector>

#include "emu/cpu/code_cache.hpp"

namespace backtab {

class WindowViews {
public:
    bool empty() const { return views_.empty(); }
    unsigned at(unsigned position) const { return empty() ? 0 : views_[position]; }
    // Gives a position that has no view one, while there are any left.
    void add(unsigned position) {
        views_.resize(kPositions);
        if (used_ < CodeCache::kViews) views_[position] = used_++;
    }

private:
    static constexpr unsigned kPositions = 256;

    std::vector<std::uint8_t> views_;
    std::uint8_t used_ = 1;
};

}  // namespace backtab
