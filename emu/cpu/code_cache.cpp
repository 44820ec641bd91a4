#include "emu/cpu/code_cache.hpp"

#include <algorithm>
#include <bit>

namespace backtab {

Decoded* CodeCache::add(Word address) {
    const unsigned index = address / kChunkWords;
    auto& chunk = chunks_[index][pages_[index / kChunksPerBlock]];
    chunk = std::make_unique<Chunk>();
    pages_with_chunks_[index] |= 1U << pages_[index / kChunksPerBlock];
    for (unsigned plane = 0; plane < 2; ++plane) {
        for (unsigned offset = 0; offset < kPlane; ++offset) {
            Decoded& entry = (*chunk)[plane * kPlane + offset];
            entry.run = (offset < kChunkWords ? placeholders_.undecoded : placeholders_.past_end)[plane];
            entry.address = static_cast<Word>(index * kChunkWords + offset);
        }
    }
    current_[index] = chunk->data();
    return find(address);
}

void CodeCache::select_page(unsigned block, unsigned page) {
    pages_[block] = static_cast<std::uint8_t>(page);
    for (unsigned index = block * kChunksPerBlock; index < (block + 1) * kChunksPerBlock; ++index) {
        const auto& chunk = chunks_[index][page];
        current_[index] = chunk ? chunk->data() : nullptr;
    }
}

inline void CodeCache::forget_entries(unsigned index, std::size_t first, std::size_t count) {
    const auto [plain, doubled] = placeholders_.undecoded;
    for (unsigned pages = pages_with_chunks_[index]; pages != 0; pages &= pages - 1) {
        Decoded* entries = chunks_[index][std::countr_zero(pages)]->data() + first;
        for (std::size_t n = 0; n < count; ++n) {
            entries[n].run = plain;
            entries[kPlane + n].run = doubled;
        }
    }
}

void CodeCache::forget(Word first, Word last) {
    const unsigned from = first - std::min<unsigned>(first, kReach);
    for (unsigned index = from / kChunkWords; index <= last / kChunkWords; ++index) {
        const unsigned base = index * kChunkWords;
        const unsigned start = std::max(from, base) - base;
        forget_entries(index, start, std::min(last + 1 - base, kChunkWords) - start);
    }
}

void CodeCache::forget(Word address) {
    const unsigned offset = address % kChunkWords;
    if (offset < kReach) [[unlikely]]
        return forget(address, address);
    forget_entries(address / kChunkWords, offset - kReach, kReach + 1);
}

}  // namespace backtab
