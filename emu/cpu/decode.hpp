// From an instruction's words to its entry in the code cache.
#pragma once

#include "emu/cpu/code_cache.hpp"

namespace backtab {

// By whether it follows an SDBD, and by opcode.
inline constexpr auto kLengths = [] {
    std::array<std::array<std::uint8_t, isa::kOpcodeMask + 1>, 2> lengths{};
    for (const bool doubled : {false, true}) {
        for (Word opcode = 0; opcode <= isa::kOpcodeMask; ++opcode)
            lengths[doubled][opcode] = static_cast<std::uint8_t>(isa::length(isa::decode(opcode), doubled));
    }
    return lengths;
}();

// Fills in an entry that has its address, and returns the instruction's length. `word(n)` is called once for
// each of its words, in order.
template <class WordAt>
[[gnu::always_inline]] inline unsigned decode(Decoded& entry, bool doubled, WordAt word) {
    const Word opcode = entry.opcode = word(0) & isa::kOpcodeMask;
    const unsigned length = kLengths[doubled][opcode];
    if (length == 1) return length;

    const Word second = entry.operand = entry.second_word = word(1);
    const auto is = [opcode](isa::Op op) { return isa::decode(opcode).op == op; };
    if (length == 3) {
        const Word third = word(2);
        entry.operand = is(isa::Op::Jump) ? isa::JumpOperands::decode(second, third).target
                                          : static_cast<Word>(third << 8 | (second & 0xFF));
    } else if (is(isa::Op::Branch)) {
        entry.operand = isa::branch_target(entry.address, opcode, second);
        entry.second_word = static_cast<Word>(CodeCache::hop(entry.address, entry.operand));
    }
    return length;
}

}  // namespace backtab
