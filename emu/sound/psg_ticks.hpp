// How the PSG plays dense sound: tick by tick, at a cost that goes by the time alone. Only psg.cpp includes
// this.
#pragma once

#include "emu/sound/noise.hpp"
#include "emu/sound/psg_edges.hpp"

namespace backtab {

// The wave of a channel that the envelope is moving, drawn for at least the next `count` ticks. A program may
// change the shape or the period at every write, so a new wave is drawn no further than it is needed.
[[gnu::always_inline]] inline const Word* Psg::draw_highs(unsigned channel, int stretch, int count) {
    const unsigned depth = state.registers[Volume + channel] / kFixedVolumes;
    HighsWave& wave = highs_waves_[is_halved(channel)][depth - 1];
    const int round = int{envelope::kSteps} * stretch;
    int step = state.envelope_step;
    int end = (step + 1) * stretch + count;
    const auto take_whole = [&] { step = 0, end = round + ticks::kStroke; };
    if (end > round && count > ticks::kKept) take_whole();  // A later stroke may wrap round.
    if (wave.shape == shape() && wave.stretch == stretch) {
        if (wave.first_step <= step && end <= wave.end) return wave.ticks.data();
        take_whole();
    }
    wave.shape = shape();
    wave.stretch = stretch;
    wave.first_step = step;
    wave.end = end;
    const Highs& highs = *voices_.highs[channel];
    for (int tick = step * stretch; tick < end; ++step, tick += stretch)
        ticks::fill_stroke(&wave.ticks[tick],
                           highs[envelope::kValues[wave.shape][envelope::step_after(wave.shape, step)]]);
    return wave.ticks.data();
}

// Puts the signals of the channels that are together through the chip's gates.
[[gnu::always_inline]] inline void Psg::play_ticks(Cycle end) {
    using namespace ticks;
    const Cycle start = on_tick(state.synced_to);
    if (start >= end) return;
    const int count = ticks_in(on_tick(end) - start);
    const unsigned moving = plan_.counters;
    const auto due = [&](unsigned counter) {
        return lane_of(has(moving, counter) ? state.due[counter] - start : kLongest * kTick);
    };
    ticks::Counters counters{voices_.tick_periods, {due(0), due(1), due(2), due(Noise), due(Envelope)}};
    const SampleLanes stretch = counters.periods.stretch;

    // Each signal's number in its wave goes up as its counter runs out, and then stops or wraps round.
    const unsigned tones_high = state.tones_high;
    const SampleLanes first_numbers{has(tones_high, 0), has(tones_high, 1), has(tones_high, 2), 0,
                                    state.envelope_step};
    const auto last_step = static_cast<std::int16_t>(envelope::repeats(shape()) ? kLongest : envelope::kRamp);
    const SampleLanes last_numbers{kLongest, kLongest, kLongest, kLongest, last_step};
    constexpr SampleLanes kNumberBits{1, 1, 1, 0, envelope::kSteps - 1};

    const unsigned swept = has(moving, Envelope) ? voices_.enveloped : 0;
    std::array<std::array<Word, kStroke>, kChannels> steady;  // Set where it is read.
    std::array<const Word*, kChannels> waves{};
    std::array<Word, kChannels> noise_off{};
#pragma GCC unroll 3
    for (unsigned channel = 0; channel < kChannels; ++channel) {
        if (has(swept, channel)) {
            waves[channel] = draw_highs(channel, stretch[Envelope], count);
        } else {
            fill_stroke(steady[channel].data(),
                        static_cast<Word>(has(plan_.together, channel) ? high(channel) : 0));
            waves[channel] = steady[channel].data();
        }
        noise_off[channel] = static_cast<Word>(has(voices_.noisy, channel) - 1);
    }

    Word* levels = mixer_.levels_from(start, count);
    const auto base = static_cast<Word>(levels[-1] - level(plan_.together));
    std::uint32_t noise = state.noise;
    SampleLanes times{};
    for (int left = count; left > 0; left -= kKept, levels += kKept) {
        const SampleLanes unlimited = first_numbers + times;
        const SampleLanes numbers = (unlimited < last_numbers ? unlimited : last_numbers) & kNumberBits;
        const auto places = std::bit_cast<WordLanes>(numbers * stretch + counters.places());
        const SampleLanes more = counters.advance(std::min(left, kKept));
        times += more;

        Word noises = 0;
        if (has(moving, Noise)) {
            const NoiseBits bits(noise);
            noises = static_cast<Word>(bits.outputs());
            noise = bits.register_after(static_cast<Word>(more[Noise]));
        }
        const Word* const lifts = &kLifts[stretch[Noise]][places[Noise]];
        std::array<const Word*, kChannels> highs{};
        std::array<const Word*, kChannels> tones{};
#pragma GCC unroll 3
        for (unsigned channel = 0; channel < kChannels; ++channel) {
            highs[channel] = waves[channel] + (has(swept, channel) ? places[Envelope] : 0);
            tones[channel] = &kSquares[has(moving, channel) ? stretch[channel] : 0][places[channel]];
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

#pragma GCC unroll 5
    for (unsigned counter = 0; counter < Counters; ++counter) {
        if (has(moving, counter)) run_out(counter, static_cast<Word>(times[counter]));
    }
    state.noise = noise;
    state.level = level();
}

}  // namespace backtab
