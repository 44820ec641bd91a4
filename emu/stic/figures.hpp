// What BACKTAB words put in front of their backgrounds, as numbers in two tables, so that cards and coloured
// squares are drawn alike and with no branch.
#pragma once

#include "emu/stic/canvas.hpp"

namespace backtab {

inline constexpr Word kSeeThroughSquare = 7;

// The colours across a card: the 16 solid ones, and then each pair of squares, with the left one low.
inline constexpr Word kFirstSquareInk = 16;
inline constexpr auto kInks = [] {
    std::array<Pixels, kFirstSquareInk + 64> inks{};
    for (unsigned colour = 0; colour < kFirstSquareInk; ++colour) inks[colour] = solid(colour);
    for (unsigned pair = 0; pair < 64; ++pair)
        inks[kFirstSquareInk + pair] = solid(pair % 8) >> 32 | solid(pair / 8) << 32;
    return inks;
}();

// A byte for each row of a card: GROM's, then GRAM's, then one card for each choice of four squares.
class Patterns {
public:
    static constexpr Word kFirstGram = sizeof(Grom) / kCardBytes;
    static constexpr Word kFirstSquares = kFirstGram + kGramCards;

    explicit Patterns(const Grom& grom) {
        store(cards_.data(), grom);
        for (unsigned shown = 0; shown < 16; ++shown) {
            const auto half = [](unsigned two) { return solid((two & 1 ? 0xF0 : 0) | (two & 2 ? 0x0F : 0)); };
            cards_[kFirstSquares + shown] = half(shown) >> 32 | half(shown >> 2) << 32;
        }
    }
    // The card that a BACKTAB word or a MOB's A register names, or each lane of them.
    static auto number_of(auto word, bool colour_stack) -> decltype(word) {
        return Scene::in_gram(word) ? kFirstGram + Scene::gram_card(word)
                                    : Scene::grom_card(word, colour_stack);
    }
    void take_gram(const Scene& scene) { store(&cards_[kFirstGram], scene.gram); }
    std::uint64_t operator[](Word number) const { return cards_[number]; }
    const std::uint8_t* rows_from(Word number) const {
        return reinterpret_cast<const std::uint8_t*>(&cards_[number]);
    }

private:
    std::array<std::uint64_t, kFirstSquares + 16> cards_{};
};

// Eight cards side by side.
struct Figures {
    WordLanes patterns;
    std::array<WordLanes, 2> inks;  // Of the top and the bottom half.

    static Figures of(WordLanes words, bool colour_stack) {
        const WordLanes cards = Patterns::number_of(words, colour_stack);
        const WordLanes colours = Scene::foreground(words);
        if (!colour_stack) return {cards, {colours & 7, colours & 7}};

        const auto shown = [](WordLanes pair) {
            return std::bit_cast<WordLanes>((((pair & 7) != kSeeThroughSquare) & 1) |
                                            ((pair >> 3 != kSeeThroughSquare) & 2));
        };
        const auto squares = Scene::is_squares(words);
        const auto [top, bottom] = Scene::square_pairs(words);
        return {squares ? Patterns::kFirstSquares + shown(top) + 4 * shown(bottom) : cards,
                {squares ? kFirstSquareInk + top : colours, squares ? kFirstSquareInk + bottom : colours}};
    }
};

}  // namespace backtab
