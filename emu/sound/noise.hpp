// The PSG's noise register, many shifts at a time. In one shift it moves right, and is XORed with $10004 if a
// 1 fell out. That divides it, as a polynomial, by 1 + p, where p is x^3 + x^17.
#pragma once

#include <cstdint>

namespace backtab {

class NoiseBits {
public:
    static constexpr unsigned kMostShifts = 47;  // Those after which all 17 bits are still known.

    // 1 / (1 + p) is (1 + p)(1 + p^2)(1 + p^4) and so on, and squaring p doubles its exponents.
    constexpr explicit NoiseBits(std::uint32_t shift_register) : bits_(shift_register) {
        bits_ ^= bits_ << 3 ^ bits_ << 17;
        bits_ ^= bits_ << 6 ^ bits_ << 34;
        bits_ ^= bits_ << 12;
        bits_ ^= bits_ << 24;
        bits_ ^= bits_ << 48;
    }

    // Bit n is the noise after n shifts.
    constexpr std::uint64_t outputs() const { return bits_; }

    // Bit n is set if the noise changes at shift n, of this many.
    constexpr std::uint64_t changes(unsigned shifts) const {
        return (bits_ ^ bits_ >> 1) & ((std::uint64_t{1} << shifts) - 1);
    }

    constexpr std::uint32_t register_after(unsigned shifts) const {
        const std::uint64_t rest = bits_ >> shifts;
        return (rest ^ rest << 3) & 0x1FFFF;
    }

private:
    std::uint64_t bits_;
};

}  // namespace backtab
