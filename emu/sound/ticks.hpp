// Signals as their value at each of the PSG's ticks, for sound with too many edges to take one by one. They
// are made a stroke at a time. One that a counter moves is read from a wave in which each of its values is
// stretched to the counter's period.
#pragma once

#include <algorithm>
#include <array>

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
#pragma GCC unroll 2
    for (int tick = 0; tick < kStroke; ++tick) first[tick] = value;
}

// For each stretch, value(0), value(1) and so on.
template <class Value>
constexpr auto stretched(Value value) {
    std::array<std::array<decltype(value(0U)), std::size_t{3} * kStroke>, kStroke + 1> waves{};
    for (unsigned stretch = 1; stretch < waves.size(); ++stretch) {
        for (unsigned tick = 0; tick < waves[0].size(); ++tick) waves[stretch][tick] = value(tick / stretch);
    }
    return waves;
}
inline constexpr auto kCounts = stretched([](unsigned n) { return static_cast<std::uint8_t>(n); });
inline constexpr auto kSquares = stretched([](unsigned n) { return static_cast<Word>(-(n & 1)); });
// A product with one of these takes bit n to the sign.
inline constexpr auto kLifts =
    stretched([](unsigned n) { return static_cast<Word>(n < 16 ? 0x8000 >> n : 0); });

// One of the PSG's counters, in ticks from the start of a stroke.
struct Counter {
    int due = kStroke;
    int period = kStroke;
    int stretch = kStroke;  // A longer period looks the same as this within a stroke.

    Counter() = default;
    Counter(Cycle due_in, Cycle cycles)
        : due(ticks_in(due_in)), period(ticks_in(cycles)), stretch(std::min(period, kStroke)) {}

    // Where the stroke starts, in a wave whose value number `present` is the signal's until the counter is
    // due.
    int place(unsigned present = 0) const {
        return static_cast<int>(present) * stretch + std::max(stretch - due, 0);
    }

    // Goes on by at most a stroke, and returns how many times it ran out.
    unsigned advance(int ticks) {
        const int times = kCounts[stretch][place() + ticks - 1];
        due += times * period - ticks;
        return static_cast<unsigned>(times);
    }
};

}  // namespace backtab::ticks
