// A model of the PSG to test against: the chip run cycle by cycle, with tones above hearing and resting noise
// as in emu/sound/psg.hpp.
#pragma once

#include "emu/sound/psg.hpp"

namespace backtab::rig {

class PlainPsg {
public:
    bool noise_never_rests = false;

    explicit PlainPsg(Mixer& mixer) : mixer_(mixer) {
        elapsed_ = {period(0), period(1), period(2), period(3), period(4)};
    }

    void write(Cycle now, unsigned index, unsigned value) {
        if (value == registers_[index] && index != Psg::EnvelopeShape) return;
        catch_up(now);
        registers_[index] = value;
        if (index == Psg::EnvelopeShape) elapsed_[Psg::Envelope] = envelope_steps_ = 0;
    }

    void catch_up(Cycle end) {
        bool noise_is_played = noise_never_rests;
        for (unsigned channel = 0; channel < Psg::kChannels; ++channel) {
            const bool swept = registers_[Psg::Volume + channel] >= 16 && !envelope_holds();
            noise_is_played |= is_on(channel + 3) && (swept || height(channel) != 0);
        }
        for (; now_ < end; ++now_) {
            for (unsigned channel = 0; channel < Psg::kChannels; ++channel)
                tones_[channel] ^= runs_out(channel);
            if (runs_out(Psg::Noise) && noise_is_played) noise_ = noise_ >> 1 ^ (noise_ & 1) * 0x10004;
            envelope_steps_ += runs_out(Psg::Envelope);
            int level = 0;
            for (unsigned channel = 0; channel < Psg::kChannels; ++channel) {
                if (is_on(channel + 3) && !(noise_ & 1)) continue;
                if (is_on(channel) && period(channel) < 24) {
                    level += height(channel) / 2;
                } else if (!is_on(channel) || tones_[channel]) {
                    level += height(channel);
                }
            }
            if (level != level_) mixer_.step(now_, level - level_);
            level_ = level;
        }
    }

private:
    bool is_on(unsigned bit) const { return (registers_[Psg::Enable] >> bit & 1) == 0; }
    bool shape_has(unsigned bit) const { return (registers_[Psg::EnvelopeShape] >> bit & 1) != 0; }
    bool envelope_holds() const { return envelope_steps_ >= 16 && (shape_has(0) || !shape_has(3)); }

    unsigned period(unsigned counter) const {
        const auto or_largest = [](unsigned value, unsigned largest) { return value != 0 ? value : largest; };
        if (counter == Psg::Noise) return 8 * or_largest(registers_[9], 32);
        if (counter == Psg::Envelope) return 8 * or_largest(registers_[3] + 256 * registers_[7], 65536);
        return 4 * or_largest(registers_[counter] + 256 * registers_[counter + 4], 4096);
    }

    bool runs_out(unsigned counter) {
        const bool out = elapsed_[counter] >= period(counter);
        elapsed_[counter] = out ? 1 : elapsed_[counter] + 1;
        return out;
    }

    int height(unsigned channel) const {
        static constexpr std::array kHeights{0,   64,   90,   128,  181,  256,  362,  512,
                                             724, 1024, 1448, 2048, 2896, 4096, 5792, 8192};
        const unsigned volume = registers_[Psg::Volume + channel];
        if (volume < 16) return kHeights[volume];
        const bool rising = shape_has(2) != (shape_has(1) && envelope_steps_ / 16 % 2 != 0);
        unsigned value = rising ? envelope_steps_ % 16 : 15 - envelope_steps_ % 16;
        if (envelope_holds()) value = shape_has(3) && shape_has(2) != shape_has(1) ? 15 : 0;
        return kHeights[value >> (3 - volume / 16)];
    }

    Mixer& mixer_;
    std::array<unsigned, 14> registers_{};
    std::array<unsigned, Psg::Counters> elapsed_{};
    std::array<bool, Psg::kChannels> tones_{};
    unsigned noise_ = 1;
    unsigned envelope_steps_ = 0;
    int level_ = 0;
    Cycle now_ = 0;
};

}  // namespace backtab::rig
