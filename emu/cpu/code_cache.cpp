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

void CodeCache::forget(Word first, Word last) {
    const auto [plain, doubled] = placeholders_.undecoded;
    const unsigned from = first - std::min<unsigned>(first, kReach);
    for (unsigned index = from / kChunkWords; index <= last / kChunkWords; ++index) {
        const unsigned base = index * kChunkWords;
        const unsigned end = std::min(last + 1 - base, kChunkWords);
        for (unsigned views = views_with_chunks_[index]; views != 0; views &= views - 1) {
            Chunk& chunk = *chunks_[std::countr_zero(views)][index];
            for (unsigned offset = std::max(from, base) - base; offset < end; ++offset) {
                chunk[offset].run = plain;
                chunk[kPlane + offset].run = doubled;
            }
        }
    }
}

}  // namespace backtab
