// The Intellivoice: an SP0256 speech chip at $0080 and its FIFO at $0081, advanced when a program touches
// them or a frame ends. Its expansion bus, which nothing was ever made for, is not emulated.
#pragma once

#include <optional>

#include "emu/voice/sequencer.hpp"
#include "emu/voice/upsampler.hpp"

namespace backtab {

class Intellivoice {
public:
    static constexpr Word kCommand = 0x0080;
    static constexpr Word kFifo = 0x0081;

    Sequencer sequencer;
    Upsampler upsampler;
    std::optional<unsigned> missed_phrase;  // The first that was silent for want of the SP0256-012's ROM.

    // The speech keeps time by `mixer`. `rom` is as for speech_rom_from().
    Intellivoice(const Mixer& mixer, std::int64_t crystal_hertz, ByteView rom, int loudest);

    static constexpr bool covers(Word address) { return (address | 1) == kFifo; }

    // As of the last catch-up.
    Word peek(Word address) const;
    void write(Cycle now, Word address, Word value);
    void reset(Cycle now);

    // Speaks every sample before `now`.
    void catch_up(Cycle now) {
        if (const std::int64_t due = overdue(now); due > 0) speak(due);
    }
    // The same as far as peek() can tell. The status changes only when a sound ends, so one is not cut short.
    void catch_up_status(Cycle now) {
        if (const std::int64_t due = overdue(now); due > sequencer.state.tract.samples_left * sample_length())
            speak(due);
    }

private:
    // How long ago the next sample was due, in units of 1 / crystal_hertz of the upsampler's places.
    std::int64_t overdue(Cycle now) const;
    std::int64_t sample_length() const { return Upsampler::kPlacesPerInput * crystal_hertz_; }
    void speak(std::int64_t overdue);

    const Mixer& mixer_;
    std::int64_t crystal_hertz_;
    bool has_phrases_;
};

}  // namespace backtab
