// Memory is mapped in lines of 16 words, the finest grain of the console's own map.
#pragma once

#include "emu/types.hpp"

namespace backtab {

inline constexpr unsigned kLineWords = 16;
inline constexpr unsigned kBankWords = 0x800;  // What the Intellicart switches.
inline constexpr Word kOpenBus = 0xFFFF;       // What a read gives where nothing answers.

// How a device answers in one line. Where it answers but gives no pointer, each access has to be put to it.
struct Line {
    bool readable = false;
    bool writable = false;
    const Word* read = nullptr;
    Word* write = nullptr;
    Word write_mask = 0xFFFF;
    bool restless = false;  // A word may change with no write to its own address.

    static Line rom(const Word* words) { return {.readable = true, .read = words}; }
    static Line ram(Word* words, Word mask) { return {true, true, words, words, mask}; }
    // They read as memory, but a write to one may change others.
    static Line registers(const Word* words) {
        return {.readable = true, .writable = true, .read = words, .restless = true};
    }
    static Line device() { return {.readable = true, .writable = true}; }

    // Adds another device on the same addresses. Where both answer, neither is reached directly.
    Line& operator|=(const Line& other) {
        if (other.readable) read = readable ? nullptr : other.read;
        if (other.writable) {
            write = writable ? nullptr : other.write;
            write_mask = other.write_mask;
        }
        restless |= other.restless;
        readable |= other.readable;
        writable |= other.writable;
        return *this;
    }
};

// The addresses whose meaning a write has changed, if any. It fills one 64-bit register exactly.
struct Remap {
    enum Kind : std::uint32_t { None, Page, Bank, Range };

    Kind kind = None;
    Word first = 0;
    Word last = 0;

    static constexpr Remap of_bank(unsigned bank) {
        return {Bank, static_cast<Word>(bank * kBankWords), static_cast<Word>((bank + 1) * kBankWords - 1)};
    }
};

}  // namespace backtab
