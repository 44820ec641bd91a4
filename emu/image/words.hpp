// Words as cartridge files store them: high byte first.
#pragma once

#include "emu/types.hpp"

namespace backtab {

constexpr Word word_at(ByteView bytes, std::size_t word_index) {
    return static_cast<Word>(bytes[2 * word_index] << 8 | bytes[2 * word_index + 1]);
}

inline void append_word(Bytes& bytes, Word word) {
    bytes.push_back(static_cast<std::uint8_t>(word >> 8));
    bytes.push_back(static_cast<std::uint8_t>(word));
}

// Appends `word_of(item)` for each item.
template <class Items, class WordOf>
void append_words(Bytes& bytes, const Items& items, WordOf word_of) {
    auto next = bytes.insert(bytes.end(), 2 * items.size(), 0);
    for (const auto& item : items) {
        const Word word = word_of(item);
        *next++ = static_cast<std::uint8_t>(word >> 8);
        *next++ = static_cast<std::uint8_t>(word);
    }
}

}  // namespace backtab
