// The dispatch tables, built from the opcode table at compile time.
#include <utility>

#include "emu/cpu/instructions.hpp"
#include "emu/cpu/pairs.hpp"

namespace backtab {
namespace {

template <Word kOpcode, Decoded::Handler kNext>
[[gnu::noinline]] void run_quick(Cpu& cpu, Bus& bus, Decoded* at, Cycle budget) {
    constexpr std::size_t kRow = isa::kRowOf[kOpcode];
    return Interpreter::execute<kRow, false, Path::Quick, kNext, run_general<kRow, false>>(cpu, bus, at,
                                                                                           budget, kOpcode);
}

template <Word kOpcode, bool kDoubled, Decoded::Handler kNext>
constexpr Decoded::Handler after_direct() {
    constexpr const isa::Opcode& kRow = isa::decode(kOpcode);
    if constexpr (!kDoubled && (kRow.form == isa::Form::Direct || kRow.form == isa::Form::Indirect)) {
        return run_quick<kOpcode, kNext>;
    } else {
        return run_general<isa::kRowOf[kOpcode], kDoubled>;
    }
}

template <Word kOpcode, bool kDoubled, Decoded::Handler kNext = run_entry>
void run_direct(Cpu& cpu, Bus& bus, Decoded* at, Cycle budget) {
    return Interpreter::execute<isa::kRowOf[kOpcode], kDoubled, Path::Direct, kNext,
                                after_direct<kOpcode, kDoubled, kNext>()>(cpu, bus, at, budget, kOpcode);
}

constexpr Word kDecr = isa::opcode_of("DECR");
constexpr Word kLoopBranch = isa::opcode_of("BNEQ") | isa::kBranchBackwards;

// The last pass that the count or the budget allows is run as usual, and sets the flags.
template <unsigned kRegister>
void run_delay(Cpu& cpu, Bus& bus, Decoded* at, Cycle budget) {
    constexpr unsigned kPass =
        isa::decode(kDecr).cycles + isa::decode(kLoopBranch).cycles + isa::kTakenBranchCycles;
    std::uint32_t& count = cpu.state.file.r[kRegister];
    const unsigned passes = std::min((count - 1) & 0xFFFF, static_cast<unsigned>(budget - 1) / kPass);
    count = (count - passes) & 0xFFFF;
    return run_direct<kDecr + kRegister, false>(cpu, bus, at, budget - Cycle{passes} * kPass);
}

// After SDBD, an instruction that ignores it runs as usual. Few programs do that, so the General path serves.
template <std::size_t kRow, bool kDoubled>
constexpr Decoded::Handler kGeneral =
    run_general<kRow, kDoubled && isa::takes_double_bytes(isa::kOpcodes[kRow])>;

template <Word kOpcode, bool kDoubled>
constexpr Decoded::Handler direct_or_general() {
    constexpr const isa::Opcode& kRow = isa::decode(kOpcode);
    // Besides those, the forms that only the console's undefined behaviour gives a meaning.
    constexpr bool kRare = kDoubled && (!isa::takes_double_bytes(kRow) || kRow.form == isa::Form::Direct ||
                                        isa::field_a(kOpcode) == isa::kStackPointer);
    if constexpr (kRare) {
        return kGeneral<isa::kRowOf[kOpcode], kDoubled>;
    } else {
        return run_direct<kOpcode, kDoubled>;
    }
}

template <bool kDoubled, std::size_t... kOpcode>
constexpr std::array<Decoded::Handler, sizeof...(kOpcode)> direct_table(
    std::index_sequence<kOpcode...> /*all*/) {
    return {direct_or_general<kOpcode, kDoubled>()...};
}

template <std::size_t... kOpcode>
constexpr std::array<Decoded::Handler, sizeof...(kOpcode)> returning_table(
    std::index_sequence<kOpcode...> /*all*/) {
    return {run_direct<kOpcode, false, Interpreter::hand_over>...};
}

template <std::size_t... kOpcode>
constexpr std::array<Decoded::Handler, sizeof...(kOpcode)> sdbd_table(
    std::index_sequence<kOpcode...> /*all*/) {
    return {run_direct<kSdbd, false, direct_or_general<kOpcode, true>()>...};
}

template <bool kDoubled, std::size_t... kRow>
constexpr std::array<Decoded::Handler, sizeof...(kRow)> general_table(std::index_sequence<kRow...> /*all*/) {
    return {kGeneral<kRow, kDoubled>...};
}

constexpr std::make_index_sequence<isa::kOpcodeMask + 1> kEveryOpcode;
constexpr std::make_index_sequence<isa::kOpcodes.size()> kEveryRow;
constexpr std::array kReturningTable = returning_table(kEveryOpcode);
constexpr std::array kSdbdTable = sdbd_table(kEveryOpcode);
constexpr std::array kDelayTable{run_delay<0>, run_delay<1>, run_delay<2>,
                                 run_delay<3>, run_delay<4>, run_delay<5>};
constexpr std::array kGeneralTables{general_table<false>(kEveryRow), general_table<true>(kEveryRow)};

}  // namespace

constinit const std::array<std::array<Decoded::Handler, isa::kOpcodeMask + 1>, 2> kDirectTables{
    direct_table<false>(kEveryOpcode), direct_table<true>(kEveryOpcode)};

Decoded::Handler returning_handler(Word opcode) { return kReturningTable[opcode]; }

Decoded::Handler sdbd_handler(Word next_opcode) { return kSdbdTable[next_opcode]; }

Decoded::Handler delay_handler(const Decoded& first, const Decoded& branch) {
    const unsigned counter = first.opcode - kDecr;
    const bool loops = branch.opcode == kLoopBranch && branch.operand == first.address;
    return loops && counter < kDelayTable.size() ? kDelayTable[counter] : nullptr;
}

Decoded::Handler general_handler(Word opcode, bool doubled) {
    return kGeneralTables[doubled][isa::kRowOf[opcode]];
}

}  // namespace backtab
