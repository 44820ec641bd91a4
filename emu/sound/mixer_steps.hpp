// How the mixer adds steps to its state: each as a ripple, over 16 samples, and a sharp jump in the middle of
// those. Only mixer.cpp includes this.
#pragma once

#include <utility>

#include "emu/sound/mixer.hpp"

namespace backtab {
namespace mixing {

// Places among the samples are in 32.32 fixed point.
constexpr std::int64_t kOneSample = std::int64_t{1} << 32;

inline const std::int16_t* ripple_at(std::uint64_t phase) {
    return step_table::kRipple[phase >> (32 - step_table::kPhaseBits)].data();
}

// Adds the ripples of steps that fall in one sample. A host cannot read samples quickly while an addition to
// some of them is still on its way to memory, so callers take turns among places that are far apart.
template <std::size_t kCount>
[[gnu::always_inline]] inline void add_ripples(Word* __restrict samples,
                                               const std::array<const std::int16_t*, kCount>& ripples,
                                               const std::int16_t* __restrict deltas) {
    BACKTAB_LANES
    for (int tap = 0; tap < step_table::kTaps; ++tap) {
        Word sum = samples[tap];
#pragma GCC unroll 6
        for (std::size_t n = 0; n < kCount; ++n) sum += static_cast<Word>(ripples[n][tap] * deltas[n] >> 16);
        samples[tap] = sum;
    }
}

// The first tick in a sample, and its place there.
struct FirstTick {
    std::int64_t index;
    std::int64_t phase;
};

// From one sample's first tick to that of a sample further on.
struct Stride {
    std::int64_t tick;  // Its length in samples.
    std::int64_t ticks;
    std::int64_t rest;

    Stride(std::int64_t tick_length, int samples)
        : tick(tick_length), ticks(samples * kOneSample / tick), rest(samples * kOneSample % tick) {}

    FirstTick after(FirstTick first) const {
        const std::int64_t borrow = (first.phase - rest) >> 63;
        return {first.index + ticks - borrow, first.phase - rest + (tick & borrow)};
    }
};

}  // namespace mixing

inline std::int64_t Mixer::origin_in_samples() const { return (state.origin_place << 32) / crystal_hertz_; }

// `kTicks` is the most that fall in a sample. The last of them may belong to the next, and then has no
// ripple.
template <int kTicks>
[[gnu::always_inline]] inline void Mixer::add_ticks(int count) {
    using namespace mixing;
    using namespace ticks;
    const std::int64_t first_place =
        origin_in_samples() + (levels_start_ - state.origin) * samples_per_cycle_;
    const std::int64_t tick = kTick * samples_per_cycle_;
    const Stride one(tick, 1);
    const Stride apart(tick, step_table::kTaps);
    const std::int64_t first_sample = first_place >> 32;
    const std::int64_t last_sample = (first_place + (count - 1) * tick) >> 32;

    Word* const levels = &levels_[kStroke];
    std::int16_t* const deltas = &deltas_[kStroke];
    fill_stroke(&levels[count], levels[count - 1]);
    for (int first = 0; first < count + kTicks; first += kStroke) {
        BACKTAB_LANES
        for (int n = 0; n < kStroke; ++n)
            deltas[first + n] = static_cast<std::int16_t>(levels[first + n] - levels[first + n - 1]);
    }
    has_jumps_ = true;

    FirstTick of_turn{-(first_place % kOneSample / tick), first_place % kOneSample % tick};
    const std::int64_t last_turn = std::min(first_sample + step_table::kTaps - 1, last_sample);
    for (std::int64_t turn = first_sample; turn <= last_turn; ++turn, of_turn = one.after(of_turn)) {
        FirstTick first = of_turn;
        for (std::int64_t sample = turn; sample <= last_sample; sample += step_table::kTaps) {
            std::array<const std::int16_t*, kTicks> ripples{};
            for (int n = 0; n < kTicks; ++n) ripples[n] = ripple_at(first.phase + n * tick);
            add_ripples(&state.edges[sample], ripples, &deltas[first.index]);
            const std::int64_t last = first.index + kTicks - 1 - ((first.phase + (kTicks - 1) * tick) >> 32);
            jumps_[sample] += static_cast<Word>(levels[last] - levels[first.index - 1]);
            first = apart.after(first);
        }
    }
}

// A jump comes a vector after its step. It goes into two vectors of edges, and then into a carry.
[[gnu::always_inline]] inline void Mixer::add_jumps(std::size_t vector) {
    static_assert(step_table::kTaps / 2 == kLanes);
    constexpr WordLanes kZero{};
    auto sums = load<WordLanes>(&jumps_[vector * kLanes]);
    store(&jumps_[vector * kLanes], kZero);
    sums += __builtin_shufflevector(kZero, sums, 7, 8, 9, 10, 11, 12, 13, 14);
    sums += __builtin_shufflevector(kZero, sums, 6, 7, 8, 9, 10, 11, 12, 13);
    sums += __builtin_shufflevector(kZero, sums, 4, 5, 6, 7, 8, 9, 10, 11);
    Word* const edges = &state.edges[(vector + 1) * kLanes];
    store(edges, load<WordLanes>(edges) + sums);
    store(edges + kLanes, load<WordLanes>(edges + kLanes) + sums[kLanes - 1]);
    state.carries[vector + 3] += sums[kLanes - 1];
}

[[gnu::always_inline]] inline void Mixer::add_steps(std::size_t samples) {
    using namespace mixing;
    const std::size_t count = std::exchange(listed_, 0);
    const auto place_of = [start = origin_in_samples(), rate = samples_per_cycle_](Step step) {
        return static_cast<std::uint64_t>(start + (step >> 16) * rate);
    };
    constexpr std::size_t kStepsInTurn = 32;
    const std::size_t turns = (count + kStepsInTurn - 1) / kStepsInTurn;
    for (std::size_t turn = 0; turn < turns; ++turn) {
        for (std::size_t n = turn; n < count; n += turns) {
            const std::uint64_t place = place_of(steps_[n]);
            const auto delta = static_cast<std::int16_t>(steps_[n]);
            add_ripples(&state.edges[place >> 32], std::array{ripple_at(place % kOneSample)}, &delta);
            jumps_[place >> 32] += static_cast<Word>(delta);
        }
    }

    const std::size_t vectors = samples / kLanes - 3;
    if (std::exchange(has_jumps_, false) || count > vectors / 2) {
        for (std::size_t vector = 0; vector < vectors; ++vector) add_jumps(vector);
    } else {
        for (std::size_t n = 0; n < count; ++n) add_jumps((place_of(steps_[n]) >> 32) / kLanes);
    }
    still_flushes_ = 0;
}

}  // namespace backtab
