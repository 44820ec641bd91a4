// Instructions decoded once, by address and view: a view is an ECS-style page, or one position of an
// Intellicart window. The bus says when memory changes under them.
#pragma once

#include <array>
#include <memory>

#include "emu/isa/opcodes.hpp"

namespace backtab {

class Bus;
class Cpu;

struct Decoded {
    // Runs this instruction, and then those that follow until `budget` cycles are spent.
    using Handler = void (*)(Cpu&, Bus&, Decoded*, Cycle budget);

    Handler run;
    Word address;
    Word opcode;
    Word operand;      // The value, address or target, put together from the words that follow.
    Word second_word;  // Of a jump. A branch has its CodeCache::hop here.
};

// Entries lie in address order in chunks, so the next instruction is a fixed step away. A chunk has two
// planes: the second holds each address's meaning after an SDBD.
class CodeCache {
public:
    static constexpr unsigned kChunkWords = 0x400;
    static constexpr unsigned kPlane = kChunkWords + isa::kLongestInstruction;

    // By plane: what an entry runs until it is decoded, and what the entries past a chunk's end run.
    struct Placeholders {
        std::array<Decoded::Handler, 2> undecoded;
        std::array<Decoded::Handler, 2> past_end;
    };

    explicit CodeCache(const Placeholders& placeholders) : placeholders_(placeholders) {}

    // The address's entry in the first plane, or null until `add` has been called for its chunk.
    Decoded* find(unsigned address) const {
        Decoded* chunk = current_[address / kChunkWords];
        return chunk ? chunk + address % kChunkWords : nullptr;
    }
    Decoded* add(Word address);
    // How many instructions are decoded in these words, which lie in one chunk.
    unsigned count_decoded(unsigned first, unsigned words) const;

    // The distance in bytes between two addresses' entries, or kFar if they are in different chunks.
    static constexpr int kFar = 1;
    static constexpr int hop(Word from, Word to) {
        return from / kChunkWords == to / kChunkWords ? (to - from) * int{sizeof(Decoded)} : kFar;
    }
    static Decoded* after_hop(Decoded* from, int bytes) {
        return reinterpret_cast<Decoded*>(reinterpret_cast<std::byte*>(from) + bytes);
    }

    static constexpr unsigned kViews = 32;
    void select_view(unsigned first, unsigned words, unsigned view) {
        for (unsigned index = first / kChunkWords; index < (first + words) / kChunkWords; ++index) {
            views_[index] = static_cast<std::uint8_t>(view);
            const auto& chunk = chunks_[view][index];
            current_[index] = chunk ? chunk->data() : nullptr;
        }
    }
    // Forgets, in every view, each entry that depends on a word from `first` to `last`. Entries never move.
    void forget(Word first, Word last);

private:
    static constexpr unsigned kChunks = 0x10000 / kChunkWords;
    // How far past its address an entry's words may lie: an SDBD's takes in the instruction that follows.
    static constexpr unsigned kReach = isa::kLongestInstruction;
    using Chunk = std::array<Decoded, 2 * kPlane>;

    std::array<Decoded*, kChunks> current_{};
    std::array<std::array<std::unique_ptr<Chunk>, kChunks>, kViews> chunks_;
    std::array<std::uint32_t, kChunks> views_with_chunks_{};  // A bit for each.
    std::array<std::uint8_t, kChunks> views_{};
    Placeholders placeholders_;
};

}  // namespace backtab
