// Threaded execution: how one instruction's handler passes control to the next. Each function here ends in a
// tail call, so a run is a chain of jumps with its state in registers. Unoptimised builds make real calls,
// which is why Cpu::run limits a run's length.
#pragma once

#include "emu/bus/bus.hpp"
#include "emu/cpu/cpu.hpp"

namespace backtab {

// A Direct handler is made for one opcode, and touches only plain memory and the STIC. It hands any other
// access to a Quick one, which knows the PSG and the Intellicart's windows. That hands the rest to a General
// one, which can do anything, but has to make calls. All come from Interpreter::execute.
enum class Path : std::uint8_t { Direct, Quick, General };

extern const std::array<std::array<Decoded::Handler, isa::kOpcodeMask + 1>, 2> kDirectTables;
inline Decoded::Handler direct_handler(Word opcode, bool doubled) { return kDirectTables[doubled][opcode]; }
// A Direct handler that returns where it would go on to the next address: see call_sites.hpp.
Decoded::Handler returning_handler(Word opcode);
Decoded::Handler general_handler(Word opcode, bool doubled);

inline void run_entry(Cpu& cpu, Bus& bus, Decoded* at, Cycle budget) { return at->run(cpu, bus, at, budget); }

struct Interpreter {
    // Defined in instructions.hpp. `kNext` goes on to the instruction that follows: through its entry,
    // straight to its handler where that is known, or by handing it over. `kOtherwise` is the next path's
    // handler.
    template <std::size_t kRow, bool kDoubled, Path kPath, Decoded::Handler kNext = run_entry,
              Decoded::Handler kOtherwise = nullptr>
    static void execute(Cpu& cpu, Bus& bus, Decoded* at, Cycle budget, Word opcode);

    template <bool kDoubled>
    static void decode_and_run(Cpu& cpu, Bus& bus, Decoded* at, Cycle budget);

    // If this instruction and the next are decoded, and there is a handler for the two, gives it that.
    static void join(const Cpu& cpu, Decoded* first);

    // Ends the run, with the next instruction at `address`. Like every rare way out of a handler, it takes
    // the handler's arguments in their places, so that the common way has no registers to move.
    template <bool kHeld, bool kDoubled = false>
    [[gnu::noinline]] static void leave(Cpu& cpu, Bus& /*bus*/, unsigned address, Cycle budget) {
        cpu.state.file.r[isa::kProgramCounter] = address & 0xFFFF;
        cpu.state.file.flags.double_byte = kDoubled;
        cpu.state.held = kHeld;
        cpu.state.cycle = cpu.deadline_ - budget;
        cpu.handover_.at = nullptr;
    }

    static void hand_over(Cpu& cpu, Bus& /*bus*/, Decoded* to, Cycle budget) { cpu.handover_ = {to, budget}; }

    template <bool kHeld, bool kDoubled>
    [[gnu::noinline]] static void leave_at(Cpu& cpu, Bus& bus, Decoded* at, Cycle budget) {
        return leave<kHeld, kDoubled>(cpu, bus, at->address, budget);
    }

    // Goes on at an entry, if there is budget left.
    template <bool kHeld, bool kDoubled = false, Decoded::Handler kNext = run_entry>
    [[gnu::always_inline]] static void proceed(Cpu& cpu, Bus& bus, Decoded* to, Cycle budget) {
        if (budget <= 0) [[unlikely]]
            return leave_at<kHeld, kDoubled>(cpu, bus, to, budget);
        return kNext(cpu, bus, to, budget);
    }

    // Goes on at an address, with some budget left.
    template <bool kDoubled = false>
    [[gnu::always_inline]] static void go_to(Cpu& cpu, Bus& bus, unsigned address, Cycle budget) {
        Decoded* to = bus.code.find(address);
        if (!to) [[unlikely]]
            return go_to_new_chunk<kDoubled>(cpu, bus, address, budget);
        if constexpr (kDoubled) to += CodeCache::kPlane;
        return to->run(cpu, bus, to, budget);
    }

    template <bool kDoubled>
    [[gnu::noinline]] static void go_to_new_chunk(Cpu& cpu, Bus& bus, unsigned address, Cycle budget) {
        Decoded* to = bus.code.add(static_cast<Word>(address)) + (kDoubled ? CodeCache::kPlane : 0);
        return to->run(cpu, bus, to, budget);
    }

    // Ends an instruction that leads to `target`. A jump that `may_loop` is one by which programs wait.
    template <bool kHeld>
    [[gnu::always_inline]] static void jump(Cpu& cpu, Bus& bus, unsigned target, Cycle budget,
                                            bool may_loop) {
        if (budget <= 0) [[unlikely]]
            return leave<kHeld>(cpu, bus, target, budget);
        if (may_loop && cpu.waits_.worth_a_look(target)) [[unlikely]]
            return look_for_wait(cpu, bus, target, budget);
        return go_to(cpu, bus, target, budget);
    }

    // The same for a taken branch, whose target is nearly always a known distance away.
    [[gnu::always_inline]] static void branch(Cpu& cpu, Bus& bus, Decoded* at, Cycle budget, bool may_loop) {
        const int hop = static_cast<std::int16_t>(at->second_word);
        if (hop == CodeCache::kFar || budget <= 0) [[unlikely]]
            return jump<false>(cpu, bus, at->operand, budget, may_loop);
        if (may_loop && cpu.waits_.worth_a_look(at->operand)) [[unlikely]]
            return look_for_wait(cpu, bus, at->operand, budget);
        return proceed<false>(cpu, bus, CodeCache::after_hop(at, hop), budget);
    }

    static void look_for_wait(Cpu& cpu, Bus& bus, unsigned head, Cycle budget);
};

}  // namespace backtab
