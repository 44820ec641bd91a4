// The CP1610. It runs up to a deadline; the machine decides between runs whether to interrupt or stall it.
// BEXT's external conditions and the SIN and TCI pulses lead nowhere in a console, and are not modelled.
#pragma once

#include <bitset>

#include "emu/cpu/call_sites.hpp"
#include "emu/cpu/wait_loops.hpp"
#include "emu/observer.hpp"
#include "emu/timing.hpp"

namespace backtab {

class Cpu {
public:
    static constexpr Word kResetAddress = 0x1000;
    static constexpr Word kInterruptAddress = 0x1004;

    struct State {
        RegisterFile file{.r = {0, 0, 0, 0, 0, 0, 0, kResetAddress}};
        Cycle cycle = 0;
        std::uint64_t held = 0;  // 1 if the last instruction lets no request be granted.

        bool valid() const;
    };
    alignas(64) State state;  // In one of the host's cache lines.

    static CodeCache::Placeholders placeholders();

    Cpu(Bus& bus, const CpuTiming& timing, const Shortcuts& shortcuts);

    Cycle now() const { return state.cycle; }
    Word pc() const { return state.file.r[isa::kProgramCounter]; }
    Registers registers() const;
    void set_registers(const Registers& registers);
    void reset();

    // Runs at least one instruction, and at most to the first boundary at or after `deadline`. It stops short
    // at a breakpoint, so R7 must not be at one, and if `interrupt_waiting`, once interrupts are turned on.
    void run(Cycle deadline, bool interrupt_waiting);
    // Runs one instruction by the plain path, which shows the bus's observer every access.
    void step();
    // Whether the CPU is in a loop that is known to wait. If so it can be stalled by many rows in one go:
    // that returns how many were granted, and stops before one that would be late.
    bool waiting() const { return pass_.active() && !pass_.recording(); }
    unsigned wait_through(const RowRequests& rows);
    void stall(Cycle cycles) {
        state.cycle += cycles;
        stalled_ += cycles;
    }
    void interrupt();
    // To be called when anything that the CPU can read has changed behind its back.
    void disturb() {
        waits_.forget();
        pass_.end();
    }

    bool has_breakpoint(Word address) const {
        return breakpoints_[address] || (break_on_strays_ && is_stray(address));
    }
    void set_break_on_strays(bool on);
    void set_breakpoint(Word address, bool on);

    const CpuTiming& timing() const { return timing_; }

private:
    friend struct Interpreter;

    bool is_stray(Word address) const;
    void run_threaded(Cycle deadline);
    void wait(Cycle deadline);

    Cycle deadline_ = 0;  // During a run, the present cycle is this less the handlers' budget.
    Handover handover_;
    Cycle stalled_ = 0;
    CpuTiming timing_;
    bool interrupt_waiting_ = false;
    bool break_on_strays_ = false;
    bool decode_once_;
    SprawlWatch sprawl_;
    WaitLoops waits_;
    WaitPass pass_;
    Bus& bus_;
    std::bitset<0x10000> breakpoints_;
};

}  // namespace backtab
