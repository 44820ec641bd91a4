#include "emu/cpu/code_cache.hpp"

#include <algorithm>
#include <bit>

namespace backtab {

Decoded* CodeCache::add(Word address) {
    const unsigned index = address / kChunkWords;
    auto& chunk = chunks_[views_[index]][index];
    chunk = std::make_unique<Chunk>();
    views_with_chunks_[index] |= 1U << views_[index];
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

unsigned CodeCache::count_decoded(unsigned first, unsigned words) const {
    const Decoded* entries = find(first);
    const auto is_decoded = [this](const Decoded& entry) { return entry.run != placeholders_.undecoded[0]; };
    return entries ? static_cast<unsigned>(std::count_if(entries, entries + words, is_decoded)) : 0;
}

inline void CodeCache::forget_entries(unsigned index, std::size_t first, std::size_t count) {
    const auto [plain, doubled] = placeholders_.undecoded;
    for (unsigned views = views_with_chunks_[index]; views != 0; views &= views - 1) {
        Decoded* entries = chunks_[std::countr_zero(views)][index]->data() + first;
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
