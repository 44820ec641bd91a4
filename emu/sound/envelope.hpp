// The shapes of the PSG's envelope. Steps 0-15 are its first ramp, and 16-31 its second.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace backtab::envelope {

enum Shape : std::uint8_t { Hold = 1, Alternate = 2, Attack = 4, Continue = 8 };

inline constexpr unsigned kRamp = 16;
inline constexpr unsigned kSteps = 2 * kRamp;

constexpr bool repeats(unsigned shape) { return (shape & (Continue | Hold)) == Continue; }

constexpr bool holds(unsigned shape, unsigned step) { return step >= kRamp && !repeats(shape); }

// Where the envelope is after this many steps from its start.
constexpr std::uint8_t step_after(unsigned shape, unsigned steps) {
    return static_cast<std::uint8_t>(repeats(shape) ? steps % kSteps : std::min(steps, kRamp));
}

// By shape, and by the steps from its start.
inline constexpr auto kValues = [] {
    std::array<std::array<std::uint8_t, std::size_t{3} * kSteps>, 16> values{};
    for (unsigned shape = 0; shape < values.size(); ++shape) {
        for (unsigned steps = 0; steps < values[0].size(); ++steps) {
            const unsigned step = step_after(shape, steps);
            const bool rising = ((shape & Attack) != 0) != ((shape & Alternate) && step >= kRamp);
            const unsigned held = (shape & Continue) && rising ? 15 : 0;
            const unsigned moving = step % kRamp ^ (rising ? 0 : 15);
            values[shape][steps] = static_cast<std::uint8_t>(holds(shape, step) ? held : moving);
        }
    }
    return values;
}();

}  // namespace backtab::envelope
