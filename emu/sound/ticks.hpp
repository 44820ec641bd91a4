// Signals as their value at each of the PSG's ticks, for sound with too many edges or writes to take one by
// one. They are drawn a stroke at a time. A stroke may overshoot, since the next starts where it should have
// ended.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "emu/sound/wide.hpp"
#include "emu/types.hpp"

namespace backtab::ticks {

inline constexpr Cycle kTick = 4;   // Every period of the PSG is a whole number of these.
inline constexpr int kStroke = 16;  // Ticks.
inline constexpr int kMost = 8256;  // More than the longest frame has, with the strokes that overshoot it.

// The first tick at or after a cycle.
constexpr Cycle on_tick(Cycle cycle) { return (cycle + kTick - 1) & -kTick; }

constexpr int ticks_in(Cycle cycles) { return static_cast<int>(static_cast<std::uint64_t>(cycles) / kTick); }

inline void fill_stroke(Word* first, Word value) {
    BACKTAB_LANES
    for (int tick = 0; tick < kStroke; ++tick) first[tick] = value;
}

// A signal that a counter moves repeats after `kRound` of the counter's periods, once `kLeadIn` have passed.
inline constexpr unsigned kRound = 32;
inline constexpr unsigned kLeadIn = 16;

// Signals that are drawn together. Times are in ticks from their start.
template <std::size_t kSignals>
struct Track {
    using Values = std::array<Word, kSignals>;

    alignas(32) std::array<std::array<Word, kMost>, kSignals> signals{};
    std::size_t drawn = 0;

    void hold(const Values& values, std::size_t end) { fill(std::exchange(drawn, end), end, values); }

    // Draws values(0) until the counter is `due`, values(1) for a period, and so on. Returns the last number.
    template <class ValuesAfter>
    unsigned follow(std::size_t due, std::size_t period, std::size_t end, ValuesAfter values) {
        fill(std::exchange(drawn, end), std::min(due, end), values(0));
        const std::size_t repeats = std::min(due + (kLeadIn + kRound) * period, end);
        unsigned times = 0;
        if (period <= kStroke) {
            for (; due < repeats; due += period) stamp(due, values(++times));
        } else {
            for (; due < repeats; due += period) fill(due, std::min(due + period, end), values(++times));
        }
        if (due >= end) return times;
        for (auto& signal : signals) {
            for (Word* to = &signal[due]; to < &signal[end]; to += kStroke) {
                const Word* const from = to - kRound * period;
                BACKTAB_LANES
                for (int tick = 0; tick < kStroke; ++tick) to[tick] = from[tick];
            }
        }
        return times + static_cast<unsigned>((end - 1 - due) / period) + 1;
    }

private:
    void stamp(std::size_t tick, Values values) {
#pragma GCC unroll 3
        for (std::size_t n = 0; n < kSignals; ++n) fill_stroke(&signals[n][tick], values[n]);
    }
    void fill(std::size_t tick, std::size_t end, Values values) {
        for (stamp(tick, values); (tick += kStroke) < end;) stamp(tick, values);
    }
};

}  // namespace backtab::ticks
