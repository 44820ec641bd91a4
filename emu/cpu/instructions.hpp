// What each CP1610 instruction does, written once for every way of running it.
#pragma once

#include "emu/cpu/interpreter.hpp"

namespace backtab {

template <std::size_t kRow, bool kDoubled>
[[gnu::noinline]] void run_general(Cpu& cpu, Bus& bus, Decoded* at, Cycle budget) {
    return Interpreter::execute<kRow, kDoubled, Path::General>(cpu, bus, at, budget, at->opcode);
}

// The addresses that a memory instruction uses, and what becomes of its pointer register.
struct Addressing {
    unsigned first;
    unsigned second;  // Of the high byte, after SDBD.
    unsigned pointer;

    static constexpr Addressing through(unsigned index, unsigned pointer, bool stores, bool doubled) {
        const auto at = [pointer](int step) { return (pointer + step) & 0xFFFF; };
        if (index < 4) return {pointer, pointer, pointer};
        if (index == isa::kStackPointer && !stores) return {at(-1), at(-1), at(-1)};
        return {pointer, at(1), at(doubled ? 2 : 1)};
    }
};

// Except on the General path, `opcode` is a constant, and all that depends on it folds away.
template <std::size_t kRow, bool kDoubled, Path kPath, Decoded::Handler kNext, Decoded::Handler kOtherwise>
[[gnu::always_inline]] inline void Interpreter::execute(Cpu& cpu, Bus& bus, Decoded* at, Cycle budget,
                                                        Word opcode) {
    using isa::Form;
    using isa::Op;
    constexpr Op kOp = isa::kOpcodes[kRow].op;
    constexpr Form kForm = isa::kOpcodes[kRow].form;
    constexpr bool kHeld = isa::kOpcodes[kRow].held;
    constexpr unsigned kLength = isa::length(isa::kOpcodes[kRow], kDoubled);
    constexpr unsigned kPc = isa::kProgramCounter;
    constexpr bool kStores = kOp == Op::Store;
    constexpr bool kAccesses = kStores || kForm == Form::Direct || kForm == Form::Indirect;
    constexpr bool kHasDestination =
        kForm == Form::Single || kForm == Form::Register || kForm == Form::Immediate || kAccesses;
    constexpr bool kWritesDestination = kHasDestination && !kStores && kOp != Op::Cmp && kOp != Op::Rswd;

    auto& r = cpu.state.file.r;
    alu::Flags& flags = cpu.state.file.flags;
    const unsigned a = isa::field_a(opcode);
    const unsigned d = isa::field_d(opcode);
    const auto next = [at] { return static_cast<Word>(at->address + kLength); };
    const bool into_r6_r7 = d >= isa::kStackPointer;
    Cycle cycles = isa::kOpcodes[kRow].cycles;

    // During a run, R7 is brought up to date only for instructions that read it.
    if ((kHasDestination && d == kPc) || (kForm == Form::Register && a == kPc)) r[kPc] = next();

    [[maybe_unused]] unsigned source = at->operand;
    if constexpr (kAccesses) {
        Addressing where{at->operand};
        if constexpr (kForm == Form::Immediate) where.first = static_cast<Word>(next() - 1);
        if constexpr (kForm == Form::Indirect) where = Addressing::through(a, r[a], kStores, kDoubled);
        constexpr bool kTwoBytes = kDoubled && kForm == Form::Indirect;

        const Cycle start = cpu.deadline_ - budget;
        const bool moves_pointer = kForm == Form::Indirect && a >= 4;
        [[maybe_unused]] const auto stored = [&] { return moves_pointer && a == d ? where.pointer : r[d]; };
        [[maybe_unused]] bool plain = true;
        if constexpr (kPath == Path::Direct) {
            plain = kStores
                        ? bus.writes_directly(where.first)
                        : bus.reads_directly(where.first) && (!kTwoBytes || bus.reads_directly(where.second));
            if (!plain) [[unlikely]] {
                if (kTwoBytes || !bus.reaches_stic(start, where.first))
                    return kOtherwise(cpu, bus, at, budget);
            }
        } else if constexpr (kPath == Path::Quick) {
            const bool done = kStores ? bus.write_quickly(start, where.first, stored())
                                      : bus.read_quickly(where.first, source);
            if (!done) [[unlikely]]
                return kOtherwise(cpu, bus, at, budget);
        } else {
            bus.accessing_instruction = at->address;
        }
        if (moves_pointer) r[a] = where.pointer;

        if constexpr (kStores && kPath == Path::Direct) {
            plain ? bus.write_directly(where.first, stored())
                  : bus.write_to_stic(start, where.first, stored());
        } else if constexpr (kStores) {
            if (kPath == Path::General) bus.write(start, where.first, stored());
        } else if (!plain) {
            source = bus.read_from_stic(where.first);
        } else if (kPath != Path::Quick) {
            const auto read = [&](unsigned address) {
                return kPath == Path::Direct ? bus.read_directly(address) : bus.read(start, address);
            };
            source = read(where.first);
            if constexpr (kTwoBytes) {
                const unsigned high = a == isa::kStackPointer ? source : read(where.second);
                source = (high & 0xFF) << 8 | (source & 0xFF);
            }
        }
        if (kPath == Path::General && bus.stop_wanted) [[unlikely]] {
            cpu.deadline_ = start + 1;
            budget = 1;
        }
    }

    if constexpr (kOp == Op::Halt) {
        return jump<kHeld>(cpu, bus, at->address, budget - cycles, true);
    } else if constexpr (kOp == Op::Eis || kOp == Op::Dis) {
        flags.interrupts = kOp == Op::Eis;
        if (kOp == Op::Eis && cpu.interrupt_waiting_) return leave<kHeld>(cpu, bus, next(), budget - cycles);
    } else if constexpr (kOp == Op::Clrc || kOp == Op::Setc) {
        flags.carry = kOp == Op::Setc;
    } else if constexpr (kOp == Op::Gswd) {
        r[d] = flags.status_word();
    } else if constexpr (kOp == Op::Rswd) {
        flags.set_status_word(r[d]);
    } else if constexpr (kOp == Op::Jump) {
        const auto how = isa::JumpOperands::decode(at->second_word, 0);
        const bool may_loop = how.link == kPc && at->operand <= at->address;
        r[how.link] = next();
        if (how.interrupts != isa::JumpOperands::Keep) [[unlikely]] {
            flags.interrupts = how.interrupts != isa::JumpOperands::Disable;
            if (!flags.interrupts) return jump<true>(cpu, bus, at->operand, budget - cycles, may_loop);
            if (cpu.interrupt_waiting_) return leave<kHeld>(cpu, bus, at->operand, budget - cycles);
        }
        return jump<kHeld>(cpu, bus, at->operand, budget - cycles, may_loop);
    } else if constexpr (kForm == Form::Branch) {
        if (alu::condition_holds(flags, opcode)) {
            const bool backwards = (opcode & isa::kBranchBackwards) != 0;
            budget -= cycles + isa::kTakenBranchCycles;
            return kPath == Path::Direct ? branch(cpu, bus, at, budget, backwards)
                                         : jump<kHeld>(cpu, bus, at->operand, budget, backwards);
        }
    } else if constexpr (kForm == Form::Shift) {
        const bool by_two = (opcode & 4) != 0;
        r[d & 3] = alu::shift<kOp>(flags, r[d & 3], by_two);
        cycles += by_two ? 2 : 0;
    } else if constexpr (kForm == Form::Single) {
        r[d] = alu::modify<kOp>(flags, r[d]);
        cycles += into_r6_r7;
    } else if constexpr (kHasDestination && !kStores) {
        if constexpr (kForm == Form::Register) source = kOp == Op::Move ? flags.test(r[a]) : r[a];
        const unsigned result = alu::combine<kOp>(flags, r[d], source);
        if constexpr (kWritesDestination) r[d] = result;

        if constexpr (kForm != Form::Indirect) {
            cycles += into_r6_r7 + (kDoubled ? (kForm == Form::Direct ? 3 : 2) : 0);
        } else if (a == isa::kStackPointer) {
            cycles = into_r6_r7 ? cpu.timing_.pull_into_r6_r7 : cpu.timing_.pull;
        } else {
            cycles += (into_r6_r7 ? cpu.timing_.indirect_into_r6_r7 : 0) + (kDoubled ? 2 : 0);
        }
    }

    budget -= cycles;
    if (kWritesDestination && d == kPc) {
        // DECR R7 and SUBI make loops. Other writes to R7 are nearly always returns and jump tables.
        return jump<kHeld>(cpu, bus, r[kPc], budget, kOp == Op::Decr || kOp == Op::Sub);
    }
    constexpr bool kDoubles = kOp == Op::Sdbd;
    if constexpr (kPath != Path::General) {
        constexpr int kChangeOfPlane = (int{kDoubles} - int{kDoubled}) * int{CodeCache::kPlane};
        return proceed<kHeld, kDoubles, kNext>(cpu, bus, at + kLength + kChangeOfPlane, budget);
    } else {
        // `at` may be in no chunk, or in the wrong plane, or on a page that has just been flipped.
        if (budget <= 0) return leave<kHeld, kDoubles>(cpu, bus, next(), budget);
        return go_to<kDoubles>(cpu, bus, next(), budget);
    }
}

}  // namespace backtab
