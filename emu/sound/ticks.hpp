// Signals as their value at each of the PSG's ticks, for sound with too many edges to take one by one. They
// are made a stroke at a time. One that a counter moves is read from a wave in which each of its values is
// stretched to the counter's period.
#pragma once

#include <algorithm>
#include <array>

#include "emu/lanes.hpp"
#include "emu/sound/wide.hpp"
#include "emu/types.hpp"

namespace backtab::ticks {

inline constexpr Cycle kTick = 4;   // Every period of the PSG is a whole number of these.
inline constexpr int kStroke = 32;  // Ticks.
// Strokes overlap, so that the fastest noise has no more than 16 values in the part that is kept.
inline constexpr int kKept = kStroke - 2;

// The first tick at or after a cycle.
constexpr Cycle on_tick(Cycle cycle) { return (cycle + kTick - 1) & -kTick; }

constexpr int ticks_in(Cycle cycles) { return static_cast<int>(static_cast<std::uint64_t>(cycles) / kTick); }

inline void fill_stroke(Word* first, Word value) {
    BACKTAB_LANES
    for (int tick = 0; tick < kStroke; ++tick) first[tick] = value;
}

// For each stretch, value(0), value(1) and so on. A stretch of 0 stands for a counter that is not used, and
// gives value(1) throughout.
template <class Value>
constexpr auto stretched(Value value) {
    std::array<std::array<Word, std::size_t{3} * kStroke>, kStroke + 1> waves{};
    for (unsigned stretch = 0; stretch < waves.size(); ++stretch) {
        for (unsigned tick = 0; tick < waves[0].size(); ++tick)
            waves[stretch][tick] = value(stretch == 0 ? 1 : tick / stretch);
    }
    return waves;
}
inline constexpr auto kSquares = stretched([](unsigned n) { return static_cast<Word>(-(n & 1)); });
// A product with one of these takes bit n to the sign.
inline constexpr auto kLifts =
    stretched([](unsigned n) { return static_cast<Word>(n < 16 ? 0x8000 >> n : 0); });

// More ticks than any frame has. Within one, a longer time is as good as this.
inline constexpr int kLongest = 0x3FFF;

constexpr std::int16_t lane_of(Cycle cycles) {
    return static_cast<std::int16_t>(std::min(ticks_in(cycles), kLongest));
}

// The periods of the PSG's counters, one in each lane.
struct Periods {
    static constexpr int kShift = 11;  // Enough for an exact quotient of two strokes.

    SampleLanes whole{};
    SampleLanes stretch{};  // Within a stroke, a longer period looks the same as a stroke.
    WordLanes reciprocal{};

    void set(unsigned counter, Cycle cycles) {
        static constexpr auto kReciprocals = [] {
            std::array<Word, kStroke + 1> values{};
            for (int n = 1; n <= kStroke; ++n) values[n] = static_cast<Word>(((1 << kShift) + n - 1) / n);
            return values;
        }();
        whole[counter] = lane_of(cycles);
        stretch[counter] = std::min<std::int16_t>(whole[counter], kStroke);
        reciprocal[counter] = kReciprocals[stretch[counter]];
    }
};

// The counters, as they go from stroke to stroke.
struct Counters {
    Periods periods;
    SampleLanes due;  // From the stroke's start.

    // Where the stroke starts, in waves whose first values last until the counters are due.
    SampleLanes places() const {
        const SampleLanes elapsed = periods.stretch - due;
        return elapsed > 0 ? elapsed : 0;
    }

    // Goes on by at most a stroke, and returns how many times each ran out.
    SampleLanes advance(int ticks) {
        const auto length = static_cast<std::int16_t>(ticks);
        const auto last = std::bit_cast<WordLanes>(places() + length - 1);
        const auto times = std::bit_cast<SampleLanes>(last * periods.reciprocal >> Periods::kShift);
        due += times * periods.whole - length;
        return times;
    }
};

}  // namespace backtab::ticks
