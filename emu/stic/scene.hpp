// All that a picture depends on besides GROM, and the meaning of its bits.
#pragma once

#include <array>

#include "emu/types.hpp"

namespace backtab {

inline constexpr unsigned kMobs = 8;
inline constexpr unsigned kColumns = 20;
inline constexpr unsigned kRows = 12;
inline constexpr unsigned kCardBytes = 8;
inline constexpr unsigned kGramCards = 64;

using Grom = std::array<std::uint8_t, 256 * kCardBytes>;
using CardRow = std::array<Word, kColumns>;
using Collisions = std::array<Word, kMobs>;

struct Scene {
    enum Register : std::uint8_t {
        MobX = 0x00,
        MobY = 0x08,
        MobA = 0x10,
        MobCollisions = 0x18,
        DisplayEnable = 0x20,
        Mode = 0x21,
        ColourStack = 0x28,
        BorderColour = 0x2C,
        HorizontalDelay = 0x30,
        VerticalDelay = 0x31,
        BorderExtension = 0x32,
    };

    std::array<Word, 64> registers{};   // Only the bits that exist.
    std::array<CardRow, kRows> rows{};  // As fetched from BACKTAB.
    std::array<std::uint8_t, kGramCards * kCardBytes> gram{};
    std::uint64_t colour_stack_mode = 0;  // Otherwise foreground/background.

    int horizontal_delay() const { return registers[HorizontalDelay] & 7; }
    int vertical_delay() const { return registers[VerticalDelay] & 7; }
    bool left_extension() const { return (registers[BorderExtension] & 1) != 0; }
    bool top_extension() const { return (registers[BorderExtension] & 2) != 0; }
    std::uint8_t colour(unsigned index) const { return registers[index] & 15; }

    // These take a word, or a vector of them. A BACKTAB word and a MOB's A register name their card and
    // foreground colour alike.
    static constexpr auto in_gram(auto word) { return (word & 0x0800) != 0; }
    static constexpr auto foreground(auto word) -> decltype(word) { return (word & 7) | (word >> 9 & 8); }
    static constexpr auto gram_card(auto word) -> decltype(word) { return word >> 3 & 63; }
    static constexpr auto grom_card(auto word, bool colour_stack) -> decltype(word) {
        return colour_stack ? word >> 3 & 255 : word >> 3 & 63;
    }
    // In colour-stack mode, a BACKTAB word may be four coloured squares.
    static constexpr auto is_squares(auto word) { return (word & 0x1800) == 0x1000; }
    // The top pair of them and the bottom pair, each with the left colour in bits 2-0 and the right in 5-3.
    static constexpr auto square_pairs(auto word) {
        using Pair = decltype(word);
        return std::array{static_cast<Pair>(word & 0x3F),
                          static_cast<Pair>((word >> 6 & 0x1F) | (word >> 8 & 0x20))};
    }

    // A bit for the word's GRAM card, or 0.
    static constexpr std::uint64_t gram_bit(Word word) {
        return std::uint64_t{in_gram(word)} << gram_card(word);
    }
};

}  // namespace backtab
