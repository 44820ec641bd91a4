// Handlers that take the place of a one-word instruction's own, once the instruction after it is known.
#pragma once

#include "emu/cpu/code_cache.hpp"
#include "emu/isa/opcodes.hpp"

namespace backtab {

inline constexpr Word kSdbd = isa::opcode_of("SDBD");

// For an SDBD before this opcode: goes straight on to it, which spares the host a jump that it has to guess.
Decoded::Handler sdbd_handler(Word next_opcode);

// For a DECR that `branch` goes straight back to until the register is 0: counts many passes at once. Null if
// the two are no such loop.
Decoded::Handler delay_handler(const Decoded& first, const Decoded& branch);

}  // namespace backtab
