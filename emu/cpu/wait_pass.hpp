// One pass of a loop that is known to wait, instruction by instruction. With it, where the CPU is after any
// number of cycles is a matter of arithmetic.
#pragma once

#include <vector>

#include "emu/cpu/register_file.hpp"
#include "emu/timing.hpp"

namespace backtab {

class WaitPass {
public:
    static constexpr unsigned kMostCycles = 1000;

    // The CPU after one of the instructions.
    struct Boundary {
        RegisterFile file;
        bool held;
    };

    // The CPU is at the head of a loop that takes this many cycles.
    void begin(unsigned cycles) {
        cycles_ = cycles;
        place_ = {};
        boundaries_.clear();
        recording_ = true;
    }
    void end() { cycles_ = 0; }
    bool active() const { return cycles_ != 0; }
    bool recording() const { return recording_; }

    void record(const RegisterFile& file, bool held, unsigned cycles) {
        const Place after{static_cast<std::uint16_t>(boundaries_.size()),
                          static_cast<std::uint16_t>(place_.offset + cycles)};
        std::fill_n(&place_after_[place_.offset], isa::kMostInstructionCycles, after);
        place_ = after;
        boundaries_.push_back({file, held});
        recording_ = after.offset < cycles_;
    }

    // Goes to the first boundary at least `cycles` on, and returns how much further that was.
    unsigned advance(unsigned cycles) { return go_past(place_, (cycles - 1) % cycles_); }
    const Boundary& boundary() const { return boundaries_[place_.index]; }

    // Grants requests, the first after `lead` cycles, and returns how many. It stops before any that would be
    // late.
    unsigned grant(unsigned lead, const RowRequests& rows) {
        const unsigned between = static_cast<unsigned>(rows.pitch - rows.length - 1) % cycles_;
        unsigned skipped = (lead - 1) % cycles_;
        Place place = place_;
        for (unsigned granted = 0; granted < rows.count; ++granted, skipped = between) {
            unsigned late = go_past(place, skipped);
            while (boundaries_[place.index].held && late <= rows.grace) late += go_past(place, 0) + 1;
            if (late > rows.grace) return granted;
            place_ = place;
        }
        return rows.count;
    }

private:
    struct Place {
        std::uint16_t index = 0;
        std::uint16_t offset = 0;  // In cycles from the loop's head.
    };

    // Finishes the instruction that is running after `cycles`, which are fewer than a pass has.
    unsigned go_past(Place& place, unsigned cycles) const {
        unsigned within = place.offset + cycles;
        if (within >= cycles_) within -= cycles_;
        place = place_after_[within];
        return place.offset - within - 1;
    }

    unsigned cycles_ = 0;
    Place place_;  // Where the CPU is.
    bool recording_ = false;
    std::vector<Boundary> boundaries_;
    // For each cycle of the pass, the end of the instruction that it is part of.
    std::array<Place, kMostCycles + isa::kMostInstructionCycles> place_after_{};
};

}  // namespace backtab
