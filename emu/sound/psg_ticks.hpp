// How the PSG plays dense sound: tick by tick, at a cost that goes by the time alone. Only psg.cpp includes
// this.
#pragma once

#include "emu/sound/noise.hpp"
#include "emu/sound/psg.hpp"

namespace backtab {

[[gnu::always_inline]] inline void Psg::draw_highs(unsigned channel, bool swept, int stretch) {
    HighsWave& wave = highs_waves_[channel];
    if (!swept) {
        wave.source = {};
        ticks::fill_stroke(wave.ticks.data(),
                           static_cast<Word>(has(plan_.together, channel) ? high(channel) : 0));
        return;
    }
    const HighsWave::Source source{voices_.highs[channel], shape(), stretch};
    if (wave.source == source) return;
    wave.source = source;
    for (int step = 0; step * stretch < int{envelope::kSteps} * stretch + ticks::kStroke; ++step) {
        const unsigned value = envelope::kValues[source.shape][envelope::step_after(source.shape, step)];
        ticks::fill_stroke(&wave.ticks[static_cast<unsigned>(step * stretch)], (*source.highs)[value]);
    }
}

// Puts the signals of the channels that are together through the chip's gates.
[[gnu::always_inline]] inline void Psg::play_ticks(Cycle end) {
    using namespace ticks;
    const Cycle start = on_tick(state.synced_to);
    if (start >= end) return;
    const int count = ticks_in(on_tick(end) - start);
    const unsigned moving = plan_.counters;
    std::array<ticks::Counter, Counters> counters{};
    for (unsigned n = 0; n < Counters; ++n) {
        if (has(moving, n)) counters[n] = {state.due[n] - start, voices_.periods[n]};
    }
    const unsigned swept = has(moving, Envelope) ? voices_.enveloped : 0;
    std::array<unsigned, kChannels> tone_high{};
    std::array<Word, kChannels> noise_off{};
#pragma GCC unroll 3
    for (unsigned channel = 0; channel < kChannels; ++channel) {
        draw_highs(channel, has(swept, channel), counters[Envelope].stretch);
        tone_high[channel] = has(state.tones_high | ~moving, channel);
        noise_off[channel] = static_cast<Word>(has(voices_.noisy, channel) - 1);
    }

    Word* __restrict levels = mixer_.levels_from(start, count);
    const auto base = static_cast<Word>(levels[-1] - level(plan_.together));
    const unsigned envelope_shape = shape();
    unsigned step = state.envelope_step;
    std::uint32_t noise = state.noise;
    for (int left = count; left > 0; left -= kKept, levels += kKept) {
        const int length = std::min(left, kKept);
        const Word* lifts = &kLifts[counters[Noise].stretch][counters[Noise].place()];
        Word noises = 0;
        if (has(moving, Noise)) {
            const NoiseBits bits(noise);
            noises = static_cast<Word>(bits.outputs());
            noise = bits.register_after(counters[Noise].advance(length));
        }
        const int in_highs = counters[Envelope].place(step);
        if (has(moving, Envelope))
            step = envelope::step_after(envelope_shape, step + counters[Envelope].advance(length));
        std::array<const Word*, kChannels> highs{};
        std::array<const Word*, kChannels> tones{};
#pragma GCC unroll 3
        for (unsigned channel = 0; channel < kChannels; ++channel) {
            highs[channel] = &highs_waves_[channel].ticks[has(swept, channel) ? in_highs : 0];
            tones[channel] =
                &kSquares[counters[channel].stretch][counters[channel].place(tone_high[channel])];
            if (has(moving, channel)) tone_high[channel] ^= counters[channel].advance(length) & 1;
        }
        BACKTAB_LANES
        for (int tick = 0; tick < kStroke; ++tick) {
            const auto noise_high =
                static_cast<Word>(static_cast<std::int16_t>(lifts[tick] * unsigned{noises}) >> 15);
            Word sum = base;
#pragma GCC unroll 3
            for (unsigned channel = 0; channel < kChannels; ++channel)
                sum += highs[channel][tick] & tones[channel][tick] & (noise_high | noise_off[channel]);
            levels[tick] = sum;
        }
    }

    for (unsigned n = 0; n < Counters; ++n) {
        if (!has(moving, n)) continue;
        state.due[n] = start + (count + counters[n].due) * kTick;
        if (n < kChannels) state.tones_high ^= (tone_high[n] ^ has(state.tones_high, n)) << n;
    }
    state.envelope_step = static_cast<std::uint8_t>(step);
    state.noise = noise;
    state.level = level();
}

}  // namespace backtab
