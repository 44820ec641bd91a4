#include "emu/sound/mixer.hpp"

#include <algorithm>
#include <utility>

#include "emu/sound/mixer_steps.hpp"
#include "emu/timing.hpp"

namespace backtab {
namespace {

constexpr std::int64_t kPlacesPerCycle = kSampleRate * kCrystalsPerCycle;
// For each block, the average closes 1/8 of its distance from the block's mean, and the offset 1/16 of its
// distance from the average. That cuts off near 10 Hz. With one stage, tones would alias into the offset at
// -40 dB.
constexpr int kAverageShift = 3;
constexpr int kOffsetShift = 4;
constexpr unsigned kFlushesToSettle = 3;
// An instruction that starts within a frame may make an edge just past its end.
constexpr std::size_t kOverhang = 8 * std::size_t{kLanes};

}  // namespace

Mixer::Mixer(std::int64_t crystal_hertz, bool use_wide)
    : wide(use_wide),
      crystal_hertz_(crystal_hertz),
      samples_per_cycle_((kPlacesPerCycle << 32) / crystal_hertz) {}

bool Mixer::accepts(const State& other, Cycle last_flush) const {
    const auto in_range = [](std::int32_t value) { return value >= -(1 << 24) && value <= 1 << 24; };
    return other.origin == last_flush && other.origin_place >= 0 &&
           other.origin_place < kBlock * crystal_hertz_ && in_range(other.average) &&
           in_range(other.offset) && other.level == static_cast<Word>(other.level);
}

void Mixer::resume() {
    count_ = 0;
    still_flushes_ = 0;
}

[[gnu::always_inline]] inline void Mixer::make_samples() {
    using Pairs [[gnu::vector_size(16)]] = std::int32_t;
    constexpr std::size_t kVectors = kBlock / kLanes;
    auto level = static_cast<Word>(state.level);
    std::int32_t average = state.average;
    std::int32_t offset = state.offset;
    for (std::size_t first = 0; first < count_; first += kBlock) {
        std::array<WordLanes, kVectors> block{};
        SampleLanes quarters{};
        for (std::size_t n = 0; n < kVectors; ++n) {
            level += state.carries[first / kLanes + n];
            block[n] = load<WordLanes>(&state.edges[first + n * kLanes]) + level;
            quarters += std::bit_cast<SampleLanes>(block[n]) >> 2;
        }
        const auto pairs = std::bit_cast<Pairs>(quarters);
        const Pairs sums = (pairs >> 16) + (pairs << 16 >> 16);
        // The level's two low bits, which the quarters lose, make the mean of a steady level exact.
        const std::int32_t mean = (sums[0] + sums[1] + sums[2] + sums[3]) * (256 / kLanes) + level % 4 * 256;
        average += (mean - average) >> kAverageShift;
        const std::int32_t change = (average - offset) >> kOffsetShift;

        // The offset moves along a slope, since a stair would be heard.
        const auto slope = static_cast<std::int16_t>((change + 128) >> 8);
        auto taken =
            std::bit_cast<WordLanes>(kLaneNumbers * slope >> 5) + static_cast<Word>((offset + 128) >> 8);
        const WordLanes rise = every_lane(static_cast<unsigned>(slope >> 2));
        for (std::size_t n = 0; n < kVectors; ++n, taken += rise)
            store(&samples_[first + n * kLanes], block[n] - taken);
        offset += change;
    }
    state.level = level;
    state.average = average;
    state.offset = offset;

    const auto drop = [](auto& values, std::size_t done, std::size_t kept) {
        std::copy_n(values.begin() + done, kept, values.begin());
        std::fill_n(values.begin() + kept, done, 0);
    };
    drop(state.edges, count_, kOverhang);
    drop(state.carries, count_ / kLanes, kOverhang / kLanes + 1);
}

void Mixer::add_levels() {
    if (level_count_ == 0) return;
    run_wide_if(wide, [this] {
        const int count = std::exchange(level_count_, 0);
        const bool five_fill_a_sample =
            5 * ticks::kTick * samples_per_cycle_ >= mixing::kOneSample;  // As on NTSC.
        five_fill_a_sample ? add_ticks<5>(count) : add_ticks<6>(count);
    });
}

// No step reaches past `samples`.
void Mixer::add_all(std::size_t samples) {
    add_levels();
    if (listed_ == 0 && !has_jumps_) return;
    run_wide_if(wide, [this, samples] { add_steps(samples); });
}

void Mixer::flush(Cycle now) {
    const std::int64_t place = state.origin_place + (now - state.origin) * kPlacesPerCycle;
    const std::int64_t blocks = place / (kBlock * crystal_hertz_);
    count_ = static_cast<std::size_t>(blocks * kBlock);
    add_all(count_ + kOverhang + kLanes);
    state.origin = now;
    state.origin_place = place - blocks * kBlock * crystal_hertz_;

    // Once the last edge has passed and the offset has settled, every sample is 0 until the next edge.
    if (still_flushes_ >= kFlushesToSettle) return;
    const std::pair before{state.average, state.offset};
    run_wide_if(wide, [this] { make_samples(); });
    still_flushes_ = before == std::pair{state.average, state.offset} ? still_flushes_ + 1 : 0;
    if (still_flushes_ == kFlushesToSettle) samples_ = {};
}

}  // namespace backtab
