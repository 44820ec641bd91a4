// The SPB640's queue, through which a cartridge feeds its own speech to the SP0256: 64 words of 10 bits, read
// out in fields of any width from the low end.
#pragma once

#include <algorithm>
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

    // The first bit is the lowest. An empty queue gives zeros, which the sequencer takes for the end of the
    // phrase.
    unsigned take(unsigned bits) {
        unsigned value = 0;
        for (unsigned taken = 0; taken < bits && count != 0;) {
            const unsigned more = std::min(bits - taken, kWordBits - bits_read);
            value |= (words[first] >> bits_read) % (1U << more) << taken;
            taken += more;
            bits_read = static_cast<Word>(bits_read + more);
            if (bits_read == kWordBits) finish_word();
        }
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
