// Turns changes of level, at exact cycles, into 48 kHz samples with no aliasing and no steady offset. It is
// all in integers. Steps are listed as they come and added to the samples in bulk, and since each is rounded
// by itself, no sample depends on their order, on how they were given or on when they were added.
#pragma once

#include <array>

#include "emu/lanes.hpp"
#include "emu/sound/step_table.hpp"
#include "emu/sound/ticks.hpp"
#include "emu/sound/wide.hpp"

namespace backtab {

class Mixer {
public:
    // The most that all sources may add up to. The rest of 16 bits is room for ripple.
    static constexpr int kFullLevel = 24'576;
    static constexpr int kCapacity = 1376;  // PAL's first frame, which is the longest, and some to spare.

    // Sums wrap at 16 bits on the way, and are right at the end.
    struct State {
        std::array<Word, kCapacity> edges{};  // Each edge's three vectors of samples.
        std::array<Word, kCapacity / kLanes>
            carries{};                  // For each vector, the edges that ended just before it.
        Cycle origin = 0;               // The cycle of the last flush, and its place among the
        std::int64_t origin_place = 0;  // samples, in units of 1 / crystal_hertz.
        std::int32_t average = 0;       // Of the recent samples, in 256ths.
        std::int32_t offset = 0;        // The average's own average, which is taken off.
        std::int64_t level = 0;         // Before the first sample.
    };
    alignas(32) State state;
    const bool wide;  // Whether to use the host's wider vectors.

    explicit Mixer(std::int64_t crystal_hertz, bool use_wide = has_wide_vectors());

    // The level changes by `delta`, between the last flush and a frame after it.
    void step(Cycle when, int delta) {
        steps_[listed_] = packed(when - state.origin, delta);
        if (++listed_ > kMostSteps) [[unlikely]]
            settle();
    }

    // Steps by `delta`, then back, and so on, `count` times in all.
    void square(Cycle first, Cycle period, unsigned count, int delta) {
        using Four [[gnu::vector_size(4 * sizeof(Step))]] = Step;
        Step* const next = room_for(count);
        const Step there = packed(first - state.origin, delta);
        const Step back = packed(first + period - state.origin, -delta);
        const Step turn = packed(2 * period, 0);
        Four four{there, back, there + turn, back + turn};
        for (unsigned n = 0; n < count; n += 4, four += 2 * turn) store(next + n, four);
        listed_ += count;
    }

    // The same, but only at those of `count` periods whose bits are set.
    void square_at(Cycle first, Cycle period, unsigned count, std::uint64_t bits, int delta) {
        Step* const next = room_for(count);
        listed_ += static_cast<std::size_t>(std::popcount(bits));
        Step base = packed(first - state.origin, delta);
        const Step turn_round = packed(0, delta ^ -delta);
        const Step apart = packed(period, 0);
        // No host can predict where the bits run out, so this mostly goes a fixed way past that.
        const unsigned enough = std::min(count, count / 2 + 7);
        for (unsigned n = 0; n < enough || bits != 0; ++n, bits &= bits - 1, base ^= turn_round)
            next[n] = base + static_cast<Step>(std::countr_zero(bits)) * apart;
    }

    // Room for the levels at `count` ticks, and a stroke more. Each is a step from the one before it in
    // memory.
    Word* levels_from(Cycle first_tick, int count) {
        if (first_tick < levels_start_ + level_count_ * ticks::kTick) add_levels();
        if (level_count_ == 0) levels_start_ = first_tick;
        const int first = ticks::ticks_in(first_tick - levels_start_);
        Word* const levels = &levels_[ticks::kStroke];
        for (int gap = level_count_; gap < first; gap += ticks::kStroke)
            ticks::fill_stroke(&levels[gap], levels[gap - 1]);
        level_count_ = first + count;
        return &levels[first];
    }

    // Finishes the samples before `now`, up to a whole number of blocks. No edge may come before `now`
    // afterwards.
    void flush(Cycle now);
    std::span<const std::int16_t> samples() const { return {samples_.data(), count_}; }

    // To be called before `state` is saved or replaced. It puts in what has been listed.
    void settle() { add_all(kCapacity); }
    // Whether a state can follow a flush at `last_flush`.
    bool accepts(const State& other, Cycle last_flush) const;
    // To be called after `state` has been replaced.
    void resume();

private:
    using Step = std::uint32_t;                      // The cycles since the last flush, above the delta.
    static constexpr std::size_t kMostSteps = 4096;  // More than a tone makes in the longest frame.
    static constexpr int kBlock = 4 * kLanes;

    static Step packed(Cycle cycles, int delta) {
        return static_cast<Step>(cycles) << 16 | static_cast<Word>(delta);
    }
    Step* room_for(std::size_t count) {
        if (listed_ + count > kMostSteps) [[unlikely]]
            settle();
        return &steps_[listed_];
    }

    // mixer_steps.hpp: from the lists to the state.
    std::int64_t origin_in_samples() const;
    template <int kTicks>
    void add_ticks(int count);
    void add_jumps(std::size_t vector);
    void add_steps(std::size_t samples);

    // mixer.cpp: from the state to the samples.
    void add_levels();
    void add_all(std::size_t samples);
    void make_samples();

    std::int64_t crystal_hertz_;
    std::int64_t samples_per_cycle_;  // In 32.32 fixed point.
    std::size_t count_ = 0;
    unsigned still_flushes_ = 0;  // In a row, with no edge and no change of offset.
    std::size_t listed_ = 0;
    Cycle levels_start_ = 0;
    int level_count_ = 0;
    bool has_jumps_ = false;  // From levels.

    alignas(32) std::array<std::int16_t, kCapacity> samples_{};
    // The sharp parts of the steps whose ripples have been added, by the sample that they fall in.
    alignas(32) std::array<Word, kCapacity> jumps_{};
    std::array<Step, kMostSteps + 4> steps_{};
    alignas(32) std::array<Word, ticks::kMost> levels_{};  // These two start with a stroke of zeros.
    alignas(32) std::array<std::int16_t, ticks::kMost> deltas_{};
};

}  // namespace backtab
