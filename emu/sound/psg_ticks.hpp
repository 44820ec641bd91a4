// How the PSG plays dense sound, and a busy program's: tick by tick, at a cost that goes by the time. Each
// signal has a track, so a write need only draw those that it changes. Only psg.cpp includes this.
#pragma once

#include "emu/sound/noise.hpp"
#include "emu/sound/psg_edges.hpp"

namespace backtab {

// A channel puts out as many halves of its height as its gate and the noise both have.
struct Psg::Tracks {
    static constexpr Word kAllHalves = 3;
    static constexpr int kDeafShift = 2;  // Above its halves, a gate has those that the noise cannot take.

    Cycle start = 0;
    ticks::Track<kChannels> heights;
    std::array<ticks::Track<1>, kChannels> gates;
    ticks::Track<1> noise;

    std::size_t tick_at(Cycle cycle) const { return static_cast<std::size_t>(cycle - start) / ticks::kTick; }
};

inline void Psg::start_tracks() {
    if (!tracks_) tracks_ = std::make_unique<Tracks>();
    tracks_->start = ticks::on_tick(state.synced_to);
    tracks_->heights.drawn = tracks_->noise.drawn = 0;
    for (auto& gate : tracks_->gates) gate.drawn = 0;
}

// In each of these, `end` is on a tick, and only the plan's counters are moved on.

// Draws a track that follows a counter if it `moves`, and otherwise stands still.
template <class Track, class ValuesAfter>
inline void Psg::draw(Track& track, unsigned counter, bool moves, Cycle end, ValuesAfter values) {
    const Tracks& tracks = *tracks_;
    if (state.due[counter] >= end || !has(plan_.counters, counter))
        return track.hold(values(0), tracks.tick_at(end));
    if (moves) {
        return run_out(counter,
                       track.follow(tracks.tick_at(state.due[counter]),
                                    ticks::ticks_in(voices_.periods[counter]), tracks.tick_at(end), values));
    }
    track.hold(values(0), tracks.tick_at(end));
    run_out(counter, times_before(counter, end));
}

inline void Psg::draw_gate(unsigned channel, Cycle end) {
    const unsigned deaf = has(voices_.noisy, channel) ? 0 : Tracks::kAllHalves << Tracks::kDeafShift;
    const unsigned halves = has(plan_.together, channel) ? 2 - has(voices_.halved, channel) : 0;
    const unsigned high = has(passed_by_tones(), channel);
    draw(tracks_->gates[channel], channel, has(voices_.toned, channel), end, [=](unsigned flips) {
        return std::array{static_cast<Word>(deaf | (halves & -((high + flips) & 1)))};
    });
}

inline void Psg::draw_heights(Cycle end) {
    static_assert(envelope::kValues[0].size() >= envelope::kSteps + ticks::kLeadIn + ticks::kRound);
    draw(tracks_->heights, Envelope, swept() != 0, end,
         [highs = voices_.highs, values = &envelope::kValues[shape()][state.envelope_step]](unsigned steps) {
             const unsigned value = values[steps];
             return std::array{(*highs[0])[value], (*highs[1])[value], (*highs[2])[value]};
         });
}

inline void Psg::draw_noise(Cycle end) {
    // A stamp has up to 16 values of the noise. By period: a product with each of these takes its tick's bit
    // to the sign.
    constexpr int kStamp = 4 * ticks::kStroke;
    static constexpr auto kLifts = [] {
        std::array<std::array<Word, kStamp>, kStamp / 2> lifts{};
        for (unsigned row = 0; row < lifts.size(); ++row) {
            for (unsigned tick = 0; tick < kStamp; ++tick)
                lifts[row][tick] = static_cast<Word>(0x8000ULL >> tick / (2 * row + 2));
        }
        return lifts;
    }();

    Tracks& tracks = *tracks_;
    const bool moves = has(plan_.counters, Noise);
    tracks.noise.hold({static_cast<Word>((state.noise & 1) * Tracks::kAllHalves)},
                      tracks.tick_at(moves ? std::min(state.due[Noise], end) : end));
    tracks.noise.drawn = tracks.tick_at(end);
    if (!moves) return;
    const int period = ticks::ticks_in(voices_.periods[Noise]);
    const Word* const lifts = kLifts[period / 2 - 1].data();
    shift_noise(std::min(16, kStamp / period), end, [&](Cycle first, const NoiseBits& bits, unsigned) {
        Word* const values = &tracks.noise.signals[0][tracks.tick_at(first)];
        const auto outputs = static_cast<Word>(bits.outputs() >> 1);
        BACKTAB_LANES
        for (int tick = 0; tick < kStamp; ++tick)
            values[tick] =
                static_cast<std::int16_t>(lifts[tick] * unsigned{outputs}) >> 15 & Tracks::kAllHalves;
    });
}

// Draws the tracks that a register has a part in.
inline void Psg::draw_before_write(Cycle now, unsigned index) {
    if (index == Enable) {
        for (unsigned channel = 0; channel < kChannels; ++channel) draw_gate(channel, now);
    } else if (index >= Volume || counter_of(index) == Envelope) {
        draw_heights(now);
    } else {
        index == NoisePeriod ? draw_noise(now) : draw_gate(counter_of(index), now);
    }
}

// Draws the rest, and gives the mixer their sum, which takes the place of `level_before`.
inline void Psg::finish_tracks(Cycle end, int level_before) {
    for (unsigned channel = 0; channel < kChannels; ++channel) draw_gate(channel, end);
    draw_heights(end);
    draw_noise(end);

    const Tracks& tracks = *tracks_;
    const int count = ticks::ticks_in(end - tracks.start);
    if (count == 0) return;
    Word* const levels = mixer_.levels_from(tracks.start, count);
    const auto base = static_cast<Word>(levels[-1] - level_before);
    for (int first = 0; first < count; first += ticks::kStroke) {
        BACKTAB_LANES
        for (int n = 0; n < ticks::kStroke; ++n) {
            const std::size_t tick = first + n;
            Word sum = base;
#pragma GCC unroll 3
            for (unsigned channel = 0; channel < kChannels; ++channel) {
                const Word gate = tracks.gates[channel].signals[0][tick];
                const Word halves = gate & (tracks.noise.signals[0][tick] | gate >> Tracks::kDeafShift);
                sum += static_cast<Word>(tracks.heights.signals[channel][tick] * halves) >> 1;
            }
            levels[tick] = sum;
        }
    }
    state.level += static_cast<Word>(levels[count - 1] - base) - level_before;
}

inline void Psg::play_ticks(Cycle end) {
    start_tracks();
    finish_tracks(ticks::on_tick(end), level(plan_.together));
}

// Each write takes effect on a tick.
inline void Psg::play_busy(std::span<const Write> writes, Cycle end) {
    start_tracks();
    Cycle now = state.synced_to;
    unsigned bustle = state.bustle;
    for (const auto& [when, index, bits] : writes) {
        now = std::max(now, when);
        if (changes_nothing(index, bits)) continue;
        bustle += !sets_fixed_volume(index, bits, unshared());
        draw_before_write(ticks::on_tick(now), index);
        apply(ticks::on_tick(now), index, bits);
    }
    state.bustle = std::min(bustle, kMostBustle);
    state.synced_to = std::max(now, end);
    finish_tracks(ticks::on_tick(state.synced_to), state.level);
}

}  // namespace backtab
