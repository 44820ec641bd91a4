// Cartridge files as bytes: the Intellicart's .rom (and .cc3), and .bin with .cfg.
// A damaged file is an Error that starts with the name given for it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "emu/image/image.hpp"

namespace backtab {

struct NamedBytes {
    std::string name;  // For messages.
    ByteView bytes;
};

struct LoadedImage {
    Image image;
    std::vector<std::string> warnings;  // Each starts with the file's name.
};

// Whether the bytes start with an intact .rom image.
bool is_rom(ByteView bytes);
LoadedImage read_rom(const NamedBytes& rom);
// Without a .cfg, the words go where Mattel's cartridges have them.
LoadedImage read_bin_cfg(const NamedBytes& bin, const std::optional<NamedBytes>& cfg);

// Both writers give as1600's bytes. A cell has data if it has Cell::HasData, and is memory if it is Readable,
// Writable or Banked.
enum class RomSignature : std::uint8_t {
    Intellicart = 0xA8,
    CuttleCart3 = 0x41,
    CuttleCart3Alternate = 0x61
};
// Throws Error if the image has ECS-style pages, which the format cannot hold.
Bytes write_rom(const Image& image, RomSignature signature = RomSignature::Intellicart);
// Why a .rom would not behave as the image does, if it would not: pages, or memory that write_rom() has to
// give another kind or width.
std::optional<std::string> rom_obstacle(const Image& image);
// The worst such change: a word that would be cut to 8 bits.
std::optional<std::string> rom_damage(const Image& image);

struct BinCfg {
    Bytes bin;
    std::string cfg;
};
// Data that is neither readable nor writable is seen only through a bank-switched window. as1600 leaves it
// out; Preload keeps it, and the windows, in [preload] and [bankswitch] sections.
enum class HiddenData : std::uint8_t { LeaveOut, Preload };
BinCfg write_bin_cfg(const Image& image, HiddenData hidden = HiddenData::LeaveOut);
// Why these files, written from the image with Preload, would not behave as it does, if they would not.
std::optional<std::string> bin_obstacle(const Image& image, const BinCfg& files);

// An assembler's image as it is after being written and read again, with its gaps filled as that file fills
// them. The file is a .rom where one can hold the image, and otherwise a .bin.
Image as_written(const Image& image);

// Whether any ECS-style page holds data or memory.
bool has_pages(const Image& image);

}  // namespace backtab
