// The SP0256's sequencer: it takes a command, and follows the instructions for it, in the speech ROM or the
// FIFO, to the vocal tract's next sound. Instructions take no time. No external speech ROM is attached.
#pragma once

#include "emu/voice/fifo.hpp"
#include "emu/voice/speech_rom.hpp"
#include "emu/voice/vocal_tract.hpp"

namespace backtab {

class Sequencer {
public:
    struct State {
        SpeechFifo fifo;
        VocalTract tract;
        Word address = 0;         // Of the byte being read; 0 when halted.
        Word return_address = 0;  // The whole stack.
        std::uint8_t bit = 0;     // Within the byte.
        std::uint8_t page = 1;
        std::uint8_t mode = 0;  // The last SetMode's operand, less repeat bits that have been used.
        std::uint8_t command = 0;
        Word has_command = 0;  // LRQ is low while one waits.

        bool valid() const { return fifo.valid() && bit < 8 && page < 16 && mode < 16; }
    };
    State state;

    explicit Sequencer(const SpeechRom& rom) : rom_(rom) {}

    bool idle() const { return state.address == 0 && !state.has_command; }
    // Runs until the tract has a sound to play or there is nothing to do.
    void find_next_sound();

private:
    unsigned low_bit_first(unsigned bits);
    unsigned high_bit_first(unsigned bits);  // A multiple of 4.
    void go_to(unsigned address);
    void execute();
    void load(speech::Op op);

    SpeechRom rom_;
};

}  // namespace backtab
