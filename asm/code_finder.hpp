// Tells a cartridge's code from its data, by following it from the places where the boot ROM enters.
#pragma once

#include <map>
#include <memory>
#include <span>

#include "asm/assembler.hpp"
#include "asm/disassemble.hpp"

namespace backtab::as {

// An address, with the page that it lies in.
struct PagedAddress {
    int page = Image::kUnpaged;
    Word address = 0;

    PagedAddress operator+(unsigned words) const { return {page, static_cast<Word>(address + words)}; }
    auto operator<=>(const PagedAddress&) const = default;
};

// An image's cells, found without a search.
class CellIndex {
public:
    static constexpr int kPages = 16;
    static constexpr std::size_t kBlocks = std::size_t{kPages + 1} * 16;

    explicit CellIndex(const Image& image);

    // The pages of one block are neighbours.
    static std::size_t block_of(PagedAddress place) {
        return place.address / Image::kBlockWords * (kPages + 1) + static_cast<unsigned>(place.page + 1);
    }
    Cell operator[](PagedAddress place) const {
        const Image::Block* block = blocks_.at(block_of(place));
        return block ? (*block)[place.address % Image::kBlockWords] : Cell{};
    }
    // Where each page has data at `address`.
    std::vector<PagedAddress> places_of(Word address) const;
    // The same, if there is exactly one.
    std::optional<PagedAddress> only_place_of(Word address) const;

private:
    std::array<const Image::Block*, kBlocks> blocks_{};
};

class CodeFinder {
public:
    enum class Role : std::uint8_t { Data, Opcode, OpcodeAfterSdbd, Operand };
    // Why an address deserves a label; the later reason wins.
    enum class Reference : std::uint8_t { Read, Branch, Call };

    // `entries` are known to be code, and `candidates` are taken for code if they look like it.
    CodeFinder(const Image& image, std::span<const PagedAddress> entries,
               std::span<const PagedAddress> candidates);

    Role role(PagedAddress place) const;
    const std::map<PagedAddress, Reference>& references() const { return references_; }
    // The word of the file that code in `from` sees at `address`, if only one can be meant.
    std::optional<PagedAddress> resolve(PagedAddress from, Word address) const;
    Instruction decode(PagedAddress place, bool after_sdbd, const AddressNamer& namer = {}) const;

private:
    // An instruction, with any SDBD before it.
    struct Step {
        Instruction instruction;
        Word opcode;
        unsigned length;
        bool sdbd;
    };

    Cell cell(PagedAddress place) const { return cells_[place]; }
    void set_role(PagedAddress place, Role role);
    std::optional<Step> step_at(PagedAddress place) const;
    void add_boot_entries();
    void refer(PagedAddress from, Word address, Reference why);
    void follow_all();
    void follow(PagedAddress place);
    unsigned words_after_call(PagedAddress call, const Step& step) const;
    unsigned string_length(PagedAddress place) const;
    bool looks_like_code(PagedAddress place) const;

    using BlockRoles = std::array<Role, Image::kBlockWords>;

    CellIndex cells_;
    std::array<std::unique_ptr<BlockRoles>, CellIndex::kBlocks> roles_;
    std::map<PagedAddress, Reference> references_;
    std::vector<PagedAddress> entries_;
    std::vector<PagedAddress> candidates_;
};

}  // namespace backtab::as
