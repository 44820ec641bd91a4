#include "emu/bus/mapper.hpp"

#include <algorithm>

#include "emu/bus/console_map.hpp"

namespace backtab {
namespace {

constexpr Word kBankRegisters = 0x40;  // $40 + x for the bank at $x000, and $50 + x for $x800.
constexpr unsigned kBankRegisterCount = 32;

Word mask_of(const Cell& cell) { return static_cast<Word>((1U << std::min<unsigned>(cell.width, 16)) - 1); }

bool is_writable(const Cell& cell) { return cell.has(Cell::Writable); }

}  // namespace

Mapper::State::State() {
    for (unsigned bank = 0; bank < banks.size(); ++bank)
        banks[bank] = static_cast<std::uint8_t>(bank * kBankWords >> 8);
}

bool Mapper::State::valid() const { return std::ranges::max(pages) < 16; }

Mapper::Mapper(const Image& image) {
    for (const auto& [id, cells] : image.blocks) {
        if (id.page != Image::kUnpaged) continue;
        for (unsigned offset = 0; offset < kBlockWords; ++offset) {
            if (!cells[offset].has(Cell::Banked)) continue;
            has_banks_ = switched_[(id.index * kBlockWords + offset) / kBankWords] = true;
            has_aliases_ |= is_writable(cells[offset]);
        }
    }
    for (const auto& [id, cells] : image.blocks) add_block(id, cells);
    // A window can be moved over all of the Intellicart's 64K words.
    for (unsigned index = 0; has_banks_ && index < unpaged_.size(); ++index) {
        if (!unpaged_[index]) add_block({Image::kUnpaged, index}, {});
    }
}

void Mapper::add_block(Image::BlockId id, const Image::Block& cells) {
    const bool paged = id.page != Image::kUnpaged;
    auto& slot = paged ? paged_.at(id.index).at(static_cast<unsigned>(id.page)) : unpaged_.at(id.index);
    slot = std::make_unique<Block>();
    Block& block = *slot;
    block.cells = cells;
    has_pages_[id.index] |= paged;
    // Behind bank switching, words keep their whole value, which another window may show.
    const bool in_banks = has_banks_ && !paged;

    for (unsigned offset = 0; offset < kBlockWords; ++offset) {
        Cell& cell = block.cells[offset];
        if (paged) cell.attributes &= ~Cell::Banked;
        block.words[offset] = cell.value;
        if (!in_banks) block.words[offset] = cell.has(Cell::Readable) ? cell.value & mask_of(cell) : kOpenBus;
    }
    for (unsigned first = 0; first < kBlockWords; first += kLineWords) {
        const auto run = std::span(block.cells).subspan(first, kLineWords);
        const auto like_first = [&](const Cell& cell) {
            return (cell.attributes | Cell::HasData) == (run[0].attributes | Cell::HasData) &&
                   cell.width == run[0].width;
        };
        const bool uniform = std::ranges::all_of(run, like_first);
        Line& line = block.lines[first / kLineWords];
        line.readable = std::ranges::any_of(run, [](const Cell& cell) { return cell.has(Cell::Readable); });
        line.writable = std::ranges::any_of(run, is_writable);
        if (in_banks ? uniform && run[0].width >= 16 : uniform || !line.writable)
            line.read = &block.words[first];
        if (uniform) line.write = &block.words[first];
        line.write_mask = mask_of(run[0]);
    }
    if ((has_aliases_ && !paged) || std::ranges::any_of(cells, is_writable)) ram_.emplace_back(block.words);
}

Word& Mapper::word_in(Block& block, Word address) const {
    const unsigned offset = address % kBlockWords;
    return block.cells[offset].has(Cell::Banked) ? word_behind(address) : block.words[offset];
}

bool Mapper::shows_rom(Word address) const {
    const Word moved = behind(address);
    return !has_aliases_ && !unpaged_[moved / kBlockWords]->lines[moved % kBlockWords / kLineWords].writable;
}

Word Mapper::read(Word address) const {
    Word value = kOpenBus;
    for (Block* block : blocks_at(address)) {
        if (!block) continue;
        const Cell& cell = block->cells[address % kBlockWords];
        if (cell.has(Cell::Readable)) value &= word_in(*block, address) & mask_of(cell);
    }
    return value;
}

bool Mapper::is_bank_register(Word address) const {
    return has_banks_ && static_cast<unsigned>(address - kBankRegisters) < kBankRegisterCount;
}

Remap Mapper::write(Word address, Word value) {
    const unsigned index = address / kBlockWords;
    const auto base = static_cast<Word>(index * kBlockWords);
    if (selects_page(address, value) && has_pages_[index]) {
        if (state.pages[index] == (value & 15)) return {};
        state.pages[index] = value & 15;
        return {Remap::Page, base, address};
    }
    for (Block* block : blocks_at(address)) {
        if (!block) continue;
        const Cell& cell = block->cells[address % kBlockWords];
        if (is_writable(cell)) word_in(*block, address) = value & mask_of(cell);
    }
    if (is_bank_register(address)) {
        const unsigned number = address - kBankRegisters;
        const unsigned bank = number % 16 * 2 + number / 16;
        if (!switched_[bank] || state.banks[bank] == (value & 0xFF)) return {};
        state.banks[bank] = static_cast<std::uint8_t>(value);
        return Remap::of_bank(bank);
    }
    return {};
}

Line Mapper::line(Word first) const {
    Line all;
    for (Block* block : blocks_at(first)) {
        if (!block) continue;
        Line line = block->lines[first % kBlockWords / kLineWords];
        if (line.read) line.read = &word_in(*block, first);
        if (line.write) line.write = &word_in(*block, first);
        all |= line;
    }
    const bool selects_pages =
        has_pages_[first / kBlockWords] && first % kBlockWords == kBlockWords - kLineWords;
    if (selects_pages || is_bank_register(first)) all |= {.writable = true};
    return all;
}

std::uint8_t Mapper::attributes(Word address) const {
    std::uint8_t all = 0;
    for (const Block* block : blocks_at(address)) {
        if (block) all |= block->cells[address % kBlockWords].attributes;
    }
    return all;
}

int Mapper::page(Word address) const {
    const unsigned index = address / kBlockWords;
    return has_pages_[index] ? state.pages[index] : Image::kUnpaged;
}

}  // namespace backtab
