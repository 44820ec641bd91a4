// What a Machine is made of. Only its own source files include this.
#pragma once

#include "emu/bus/bus.hpp"
#include "emu/cpu/cpu.hpp"
#include "emu/machine.hpp"

namespace backtab {

struct Machine::Parts {
    // What a snapshot has to agree with. It may come from another timing profile or other system ROMs.
    struct Identity {
        std::uint32_t fingerprint;
        std::uint32_t video;
    };

    struct State {
        Input::Pads pads{};  // They reach the ports at the first interrupt request.
        std::uint16_t mid_frame =
            0;  // 1 if the last run stopped before an instruction, not at a frame's end.
    };

    Parts(const Image& cartridge, const Config& config);

    // Grants or loses the requests that are due, and returns the next cycle at which to look again: the
    // present one, if the last instruction is holding up a request.
    Cycle serve_requests();
    // Takes a waiting CPU past as many rows as it can, and returns whether there were any.
    bool wait_through_rows(Cycle next_request, Cycle limit);
    Stop run(Cycle until);
    void end_frame();

    Identity identity;
    State state;
    Bus bus;
    Cpu cpu;
    bool interrupt_waiting = false;  // Requested, while interrupts are off.
    bool single_steps = false;       // The observer is shown every instruction.
    Cycle observer_stopped_at = -1;
};

}  // namespace backtab
