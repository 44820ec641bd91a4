// Machine::peek for successive addresses.
#pragma once

#include "emu/machine.hpp"

namespace backtab {

inline void peek_words(const Machine& machine, Word first, std::span<Word> words) {
    for (Word& word : words) word = machine.peek(first++);
}

}  // namespace backtab
