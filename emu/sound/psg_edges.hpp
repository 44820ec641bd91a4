// How the PSG plays from edge to edge, at a cost that goes by the edges. Only psg.cpp includes this.
#pragma once

#include <utility>

#include "emu/sound/noise.hpp"
#include "emu/sound/psg.hpp"

namespace backtab {

// How many times a counter runs out before `end`.
inline unsigned Psg::times_before(unsigned counter, Cycle end) const {
    if (state.due[counter] >= end) return 0;
    return static_cast<unsigned>(end - 1 - state.due[counter]) /
               static_cast<unsigned>(voices_.periods[counter]) +
           1;
}

// Moves a counter on, and its tone or the envelope with it. The noise register is left to those who play it.
inline void Psg::run_out(unsigned counter, unsigned times) {
    state.due[counter] += times * voices_.periods[counter];
    if (counter < kChannels) state.tones_high ^= (times & 1) << counter;
    if (counter == Envelope) state.envelope_step = envelope::step_after(shape(), state.envelope_step + times);
}

[[gnu::always_inline]] inline void Psg::play_tone(unsigned channel, Cycle end) {
    const unsigned flips = times_before(channel, end);
    if (flips == 0) return;
    const int delta = has(state.tones_high, channel) ? -high(channel) : high(channel);
    if (delta != 0) mixer_.square(state.due[channel], voices_.periods[channel], flips, delta);
    state.level += static_cast<int>(flips & 1) * delta;
    run_out(channel, flips);
}

// Runs the noise up to `end`. `play` is given the time, the bits and the count of at most `most` shifts at
// once.
template <class Play>
[[gnu::always_inline]] inline void Psg::shift_noise(unsigned most, Cycle end, Play play) {
    const Cycle period = voices_.periods[Noise];
    Cycle due = state.due[Noise];
    std::uint32_t noise = state.noise;
    for (unsigned left = times_before(Noise, end); left != 0;) {
        const unsigned shifts = std::min(left, most);
        const NoiseBits bits(noise);
        play(due, bits, shifts);
        noise = bits.register_after(shifts);
        due += shifts * period;
        left -= shifts;
    }
    state.due[Noise] = due;
    state.noise = noise;
}

// The noise switches `height` on and off, while all else stands still.
[[gnu::always_inline]] inline void Psg::play_noise(int height, Cycle end) {
    state.level -= static_cast<int>(state.noise & 1) * height;
    shift_noise(NoiseBits::kMostShifts, end, [&](Cycle first, const NoiseBits& bits, unsigned shifts) {
        if (height != 0)
            mixer_.square_at(first, voices_.periods[Noise], shifts, bits.changes(shifts),
                             height - 2 * static_cast<int>(bits.outputs() & 1) * height);
    });
    state.level += static_cast<int>(state.noise & 1) * height;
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

        for (unsigned counter = 0; counter < Counters; ++counter) {
            if (counter != Noise && has(counters, counter)) run_out(counter, state.due[counter] == next);
        }
        const int after = level();
        mixer_.step(next, after - std::exchange(state.level, after));
    }
}

}  // namespace backtab
