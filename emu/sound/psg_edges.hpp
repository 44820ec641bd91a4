// How the PSG plays from edge to edge, at a cost that goes by the edges. Only psg.cpp includes this.
#pragma once

#include <bit>
#include <utility>

#include "emu/sound/noise.hpp"
#include "emu/sound/psg.hpp"

namespace backtab {

// Takes a counter to `end`, and returns how many times it ran out.
inline unsigned Psg::run_counter(unsigned counter, Cycle end) {
    if (state.due[counter] >= end) return 0;
    const auto period = static_cast<unsigned>(voices_.periods[counter]);
    const unsigned times = static_cast<unsigned>(end - 1 - state.due[counter]) / period + 1;
    state.due[counter] += Cycle{times} * period;
    return times;
}

// For a counter that nobody hears.
inline void Psg::keep_time(unsigned counter, Cycle end) {
    const unsigned times = run_counter(counter, end);
    if (times == 0) return;
    if (counter < kChannels) state.tones_high ^= (times & 1) << counter;
    if (counter == Envelope) state.envelope_step = envelope::step_after(shape(), state.envelope_step + times);
}

[[gnu::always_inline]] inline void Psg::play_tone(unsigned channel, Cycle end) {
    const Cycle first = state.due[channel];
    const unsigned flips = run_counter(channel, end);
    if (flips == 0) return;
    const int delta = has(state.tones_high, channel) ? -high(channel) : high(channel);
    if (delta != 0) mixer_.square(first, voices_.periods[channel], flips, delta);
    state.tones_high ^= (flips & 1) << channel;
    state.level += static_cast<int>(flips & 1) * delta;
}

// Runs the noise up to `end`, while all else stands still. It switches `height` on and off.
[[gnu::always_inline]] inline void Psg::play_noise(int height, Cycle end) {
    const Cycle period = voices_.periods[Noise];
    Cycle next = state.due[Noise];
    std::uint32_t noise = state.noise;
    int delta = (noise & 1) ? -height : height;
    unsigned left = run_counter(Noise, end);
    mixer_.steps(left, [&](auto step) {
        while (left != 0) {
            const unsigned shifts = std::min(left, NoiseBits::kMostShifts);
            const NoiseBits bits(noise);
            std::uint64_t edges = height == 0 ? 0 : bits.changes(shifts);
            for (; edges != 0; edges &= edges - 1, delta = -delta)
                step(next + std::countr_zero(edges) * period, delta);
            noise = bits.register_after(shifts);
            next += shifts * period;
            left -= shifts;
        }
    });
    state.level += (static_cast<int>(noise & 1) - static_cast<int>(state.noise & 1)) * height;
    state.noise = noise;
}

// The channels that are together go from one tone flip or envelope step to the next, in order.
[[gnu::always_inline]] inline void Psg::play_edges(Cycle end) {
    const unsigned counters = plan_.counters;
    for (;;) {
        Cycle next = end;
        for (unsigned counter = 0; counter < Counters; ++counter) {
            if (counter != Noise && has(counters, counter)) next = std::min(next, state.due[counter]);
        }
        if (has(counters, Noise) && state.due[Noise] < next)
            play_noise(sum_of_highs(voices_.noisy & passed_by_tones()), next);
        if (next == end) return;

        const auto runs_out = [&](unsigned counter) {
            if (!has(counters, counter)) return 0U;
            const bool now = state.due[counter] == next;
            state.due[counter] += voices_.periods[counter] & -Cycle{now};
            return unsigned{now};
        };
        for (unsigned channel = 0; channel < kChannels; ++channel)
            state.tones_high ^= runs_out(channel) << channel;
        state.envelope_step = envelope::step_after(shape(), state.envelope_step + runs_out(Envelope));
        const int after = level();
        mixer_.step(next, after - std::exchange(state.level, after));
    }
}

}  // namespace backtab
