// Places a .bin's words as its .cfg says.
#include <fmt/core.h>

#include "emu/error.hpp"
#include "emu/image/cfg_parser.hpp"
#include "emu/image/spans.hpp"
#include "emu/image/text.hpp"
#include "emu/image/words.hpp"

namespace backtab {
namespace {

using Kind = CfgEntry::Kind;

constexpr std::size_t kChipWords = 0x800;
constexpr std::array<CfgEntry, 3> kMattelMap{{
    {.offset = 0x0000, .address = 0x5000, .size = 0x2000},
    {.offset = 0x2000, .address = 0xD000, .size = 0x1000},
    {.offset = 0x3000, .address = 0xF000, .size = 0x1000},
}};
constexpr std::size_t kMattelWords = kMattelMap.back().offset + kMattelMap.back().size;

class Placer {
public:
    Placer(const NamedBytes& bin, std::string cfg_name, LoadedImage& loaded)
        : bin_(bin), words_(bin.bytes.size() / 2), cfg_name_(std::move(cfg_name)), loaded_(loaded) {}

    // Stock .cfg files map the most that a cartridge of their kind has, so whole chips may be missing.
    void check_fit(const CfgEntry& entry) {
        if (!entry.takes_words() || std::size_t{entry.offset} + entry.size <= words_) return;
        const std::string excess =
            fmt::format("offsets ${:04X}-${:04X} reach past the end of {}, which has ${:04X} words",
                        entry.offset, entry.offset + entry.size - 1, bin_.name, words_);
        if (words_ % kChipWords != 0)
            throw Error(at_line(entry, excess + "; it is truncated, or this is another game's .cfg"));
        warn(entry, excess + "; the rest is left unmapped");
    }

    void apply(const CfgEntry& entry) {
        if (entry.kind == Kind::Patch) return patch(entry);
        const std::size_t available = words_ - std::min<std::size_t>(entry.offset, words_);
        const std::size_t size =
            entry.takes_words() ? std::min<std::size_t>(entry.size, available) : entry.size;
        bool replaced_data = false;
        Cell* cell = nullptr;
        for (std::size_t i = 0; i < size; ++i, ++cell) {
            const auto address = static_cast<Word>(entry.address + i);
            if (i == 0 || address % Image::kBlockWords == 0) cell = &loaded_.image.at(address, entry.page);
            if (entry.takes_words()) {
                const Word value = word_at(bin_.bytes, entry.offset + i);
                replaced_data |= cell->has(Cell::HasData) && cell->value != value;
                cell->value = value;
                cell->attributes |= Cell::HasData;
            }
            shape(*cell, entry);
        }
        if (replaced_data) warn(entry, "this range overlaps another, and replaces its words");
    }

private:
    static void shape(Cell& cell, const CfgEntry& entry) {
        if (entry.kind == Kind::Bankswitch) cell.attributes |= Cell::Readable | Cell::Banked;
        if (entry.kind != Kind::Mapping && entry.kind != Kind::Memattr) return;
        cell.attributes = (cell.attributes & ~kAccessBits) | entry.access;
        cell.width = entry.width;
        if (!cell.has(Cell::HasData))
            cell.value = entry.page != Image::kUnpaged && entry.access == Cell::Readable ? 0xFFFF : 0;
    }

    void patch(const CfgEntry& entry) {
        const auto exists_in = [&](int page) {
            return loaded_.image.get(entry.address, page).attributes != 0;
        };
        // With no page named, a paged address means the page that shows at power-on.
        const int page = entry.page == Image::kUnpaged && !exists_in(entry.page) ? 0 : entry.page;
        if (!exists_in(page))
            return warn(
                entry, fmt::format("ignored, because the cartridge has no memory at ${:04X}", entry.address));
        Cell& cell = loaded_.image.at(entry.address, page);
        cell.value = entry.value;
        cell.attributes |= Cell::HasData;
    }

    std::string at_line(const CfgEntry& entry, const std::string& message) const {
        return fmt::format("{}:{}: {}", cfg_name_, entry.line, message);
    }

    void warn(const CfgEntry& entry, const std::string& message) {
        if (loaded_.warnings.size() < kMaxCfgWarnings) loaded_.warnings.push_back(at_line(entry, message));
    }

    const NamedBytes& bin_;
    std::size_t words_;
    std::string cfg_name_;
    LoadedImage& loaded_;
};

}  // namespace

LoadedImage read_bin_cfg(const NamedBytes& bin, const std::optional<NamedBytes>& cfg_file) {
    if (bin.bytes.empty()) throw Error(fmt::format("{}: the file is empty", bin.name));
    if (bin.bytes.size() % 2 != 0) {
        throw Error(
            fmt::format("{}: it has an odd number of bytes ({}), but a .bin holds 16-bit words; it is "
                        "truncated or not a cartridge",
                        bin.name, bin.bytes.size()));
    }
    Cfg cfg = cfg_file ? parse_cfg(*cfg_file) : Cfg{};
    LoadedImage loaded{.warnings = std::move(cfg.warnings)};
    loaded.image.variables = std::move(cfg.variables);

    Placer placer(bin, cfg_file ? cfg_file->name : "", loaded);
    for (const CfgEntry& entry : cfg.entries) placer.check_fit(entry);
    if (std::ranges::none_of(cfg.entries, &CfgEntry::takes_words)) {
        for (const CfgEntry& entry : kMattelMap) placer.apply(entry);
        if (bin.bytes.size() / 2 > kMattelWords) {
            loaded.warnings.push_back(
                fmt::format("{}: with no .cfg to map it, only its first ${:04X} words of ${:04X} are used",
                            bin.name, kMattelWords, bin.bytes.size() / 2));
        }
    }
    for (const Kind kind : {Kind::Mapping, Kind::Preload, Kind::Memattr, Kind::Bankswitch, Kind::Patch}) {
        for (const CfgEntry& entry : cfg.entries) {
            if (entry.kind == kind) placer.apply(entry);
        }
    }
    return loaded;
}

// A .cfg writes each page whole and of one kind, and all its bank-switched memory is readable.
std::optional<std::string> bin_obstacle(const Image& image, const BinCfg& files) {
    if (files.bin.empty()) return "the cartridge has no words to put in a .bin";
    const Image written = read_bin_cfg({"", files.bin}, NamedBytes{"", as_bytes(files.cfg)}).image;
    for (const Span& span : spans_of(image)) {
        const Cell cell = written.get(span.first, span.page);
        if (span.has(kMemoryBits) &&
            (((cell.attributes ^ span.attributes) & kMemoryBits) != 0 || cell.width != span.width))
            return fmt::format("the kind of memory at ${:04X} would change in a .bin with a .cfg",
                               span.first);
    }
    return std::nullopt;
}

Image as_written(const Image& image) {
    const std::vector<Span> spans = spans_of(image);
    const auto any_span = [&](unsigned attributes) {
        return std::ranges::any_of(spans, [&](const Span& span) { return span.has(attributes); });
    };
    Image result;
    if (!rom_obstacle(image) || (any_span(Cell::Banked) && !has_pages(image))) {
        result = read_rom({"", write_rom(image)}).image;
    } else {
        BinCfg files = write_bin_cfg(image);
        if (files.bin.empty()) return image;
        result = read_bin_cfg({"", files.bin}, NamedBytes{"", as_bytes(files.cfg)}).image;
    }
    result.variables = image.variables;
    return result;
}

}  // namespace backtab
