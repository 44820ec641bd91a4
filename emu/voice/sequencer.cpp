#include "emu/voice/sequencer.hpp"

namespace backtab {
namespace {

using namespace speech;

constexpr unsigned kModeBits = Precise | SixStages;
// More than a full FIFO holds. Only a ROM that jumps in circles gets this far without a sound.
constexpr unsigned kMostInstructions = 100;

constexpr auto kFormats = [] {
    std::array<std::array<Format, 4>, 16> formats{};
    for (unsigned op = 0; op < formats.size(); ++op) {
        for (unsigned mode = 0; mode < 4; ++mode)
            formats[op][mode] = format_of(static_cast<Op>(op), mode << 2);
    }
    return formats;
}();

constexpr unsigned reversed(unsigned nibble) {
    return (nibble & 1) << 3 | (nibble & 2) << 1 | (nibble & 4) >> 1 | nibble >> 3;
}

}  // namespace

unsigned Sequencer::low_bit_first(unsigned bits) {
    unsigned value = 0;
    for (unsigned taken = 0; taken < bits;) {
        if (state.address == kFifoAddress) return value | state.fifo.take(bits - taken) << taken;
        const unsigned offset = state.address - kRomFirst;
        const unsigned more = std::min(bits - taken, 8U - state.bit);
        if (offset < rom_.size()) value |= (rom_[offset] >> state.bit) % (1U << more) << taken;
        taken += more;
        state.bit = (state.bit + more) % 8;
        if (state.bit == 0) ++state.address;
    }
    return value;
}

unsigned Sequencer::high_bit_first(unsigned bits) {
    unsigned value = 0;
    for (; bits != 0; bits -= 4) value = value << 4 | reversed(low_bit_first(4));
    return value;
}

void Sequencer::go_to(unsigned address) {
    state.fifo.finish_word();
    state.address = static_cast<Word>(address);
    state.bit = 0;
}

void Sequencer::find_next_sound() {
    for (unsigned n = 0; n < kMostInstructions && state.tract.samples_left == 0 && !idle(); ++n) {
        if (state.address == 0) {
            go_to(kRomFirst + 2U * state.command);
            state.has_command = 0;
        }
        execute();
    }
}

void Sequencer::execute() {
    const unsigned byte = low_bit_first(8);
    const unsigned operand = byte % 16;
    switch (const auto op = static_cast<Op>(reversed(byte / 16))) {
        case Op::ReturnOrSetPage:
            if (operand != 0) {
                state.page = static_cast<std::uint8_t>(reversed(operand));
            } else {
                go_to(state.return_address);
                state.return_address = 0;
            }
            break;
        case Op::Jump:
        case Op::Call: {
            const unsigned target = unsigned{state.page} << 12 | reversed(operand) << 8 | high_bit_first(8);
            if (op == Op::Call) state.return_address = state.address + (state.bit != 0 ? 1 : 0);
            go_to(target);
            break;
        }
        case Op::SetMode: state.mode = static_cast<std::uint8_t>(operand); break;
        default: {
            const unsigned repeats = (state.mode & ~kModeBits) << 4 | operand;
            state.mode &= kModeBits;
            if (repeats == 0) break;  // No fields follow.
            load(op);
            state.tract.start(repeats);
        }
    }
}

void Sequencer::load(Op op) {
    auto& registers = state.tract.registers;
    if (op == Op::LoadHighStages) std::fill(&registers[B0], &registers[AmplitudeSlope], 0);
    // No document says so, but jzIntv does it.
    if (op == Op::AdjustHighStages && !(state.mode & Precise)) std::fill_n(&registers[B0], 2 * kLowStages, 0);
    if (op == Op::Pause) {
        registers[Amplitude] = 0;
        registers[Pitch] = kNoisePeriod;
    }
    for (const auto& [target, bits, shift, use] : kFormats[static_cast<unsigned>(op)][state.mode >> 2]) {
        const unsigned field = low_bit_first(bits);
        const unsigned old = registers[target];
        unsigned value = field << shift;
        if (use == Field::ReplaceHighBits) value |= old % (1U << shift);
        if (use == Field::Add) value += old - (field >> (bits - 1) << bits << shift);
        registers[target] = static_cast<std::uint8_t>(value);
    }
    if (!(state.mode & SixStages)) registers[AmplitudeSlope - 2] = registers[AmplitudeSlope - 1] = 0;
}

}  // namespace backtab
