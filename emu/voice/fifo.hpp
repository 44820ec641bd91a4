// The SPB640's queue, through which a cartridge feeds its own speech to the SP0256: 64 words of 10 bits, read
// out in fields, from the low end.
#pragma once

#include <array>

#include "emu/types.hpp"

namespace backtab {

struct SpeechFifo {
    static constexpr unsigned kCapacity = 64;
    static constexpr unsigned kWordBits = 10;

    std::array<Word, kCapacity> words{};
    Word first = 0;
    Word count = 0;  // A word that is partly read still takes its place.
    Word bits_read = 0;

    bool valid() const { return first < kCapacity && count <= kCapacity && bits_read < kWordBits; }
    bool full() const { return count == kCapacity; }

    // A word that finds no room is lost.
    void push(Word word) {
        if (!full()) words[(first + count++) % kCapacity] = word % (1U << kWordBits);
    }

    // At most a word's worth, low bit first. An empty queue gives zeros, which the sequencer takes for the
    // end of the phrase.
    unsigned take(unsigned bits) {
        if (count == 0) return 0;
        const unsigned second = count > 1 ? words[(first + 1) % kCapacity] : 0;
        const unsigned both = second << kWordBits | words[first] % (1U << kWordBits);
        const unsigned value = (both >> bits_read) % (1U << bits);
        const unsigned finished = (bits_read + bits) / kWordBits;
        first = (first + finished) % kCapacity;
        count = static_cast<Word>(count - finished);
        bits_read = count == 0 ? 0 : (bits_read + bits) % kWordBits;
        return value;
    }

    // Drops the rest of a word that is partly read.
    void finish_word() {
        if (bits_read == 0 || count == 0) return;
        first = (first + 1) % kCapacity;
        --count;
        bits_read = 0;
    }
};

}  // namespace backtab
