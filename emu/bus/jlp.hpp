// The JLP cartridge board: RAM, flash, multiplication and division, a CRC and random numbers at $8000-$9FFF.
// Its instruction-set extension is not emulated.
#pragma once

#include <array>

#include "emu/bus/jlp_flash.hpp"
#include "emu/bus/line.hpp"

namespace backtab {

class Jlp {
public:
    static constexpr Word kFirst = 0x8000;
    static constexpr Word kLast = 0x9FFF;
    static constexpr Word kRamFirst = 0x8040;
    static constexpr Word kRamEnd = 0x9F80;

    struct State {
        std::array<Word, kRamEnd - kRamFirst> ram{};
        std::array<Word, 32> registers{};  // $9F80-$9F9F
        Word crc = 0;
        Word on = 0;
        std::uint32_t random = 0x2545F491;  // A fixed seed, so that every run is the same.
    };
    State state;
    JlpFlash flash;

    // `mode` is the cartridge's JLP mode, 1 to 3.
    Jlp(unsigned mode, unsigned flash_sectors) : flash(flash_sectors), on_at_reset_(mode != 2) { reset(); }

    void reset() {
        state.on = on_at_reset_;
        flash.state = {};
    }
    // While a flash command runs, the board reads $FFFF and ignores writes.
    bool busy() const { return flash.state.busy_accesses != 0; }
    // Takes the place of read() or write() while it is busy.
    Remap ignore_access() { return --flash.state.busy_accesses == 0 ? kComesOrGoes : Remap{}; }
    // While on, it answers for its whole range and hides the cartridge there.
    bool covers(Word address) const { return state.on && address >= kFirst && address <= kLast; }

    Word peek(Word address) const;
    // The RAM from an address on, if that is what answers there.
    const Word* shown_ram(Word address) const;
    Word read(Word address);
    Remap write(Word address, Word value);
    Line line(Word first);

private:
    // As switched banks, because flash commands come in runs.
    static constexpr Remap kComesOrGoes{Remap::Bank, kFirst, kLast};

    void calculate(unsigned pair);

    bool on_at_reset_;
};

}  // namespace backtab
