// The timing profiles, as data. docs/hardware.md gives the sources of these figures.
#pragma once

#include "emu/config.hpp"

namespace backtab {

// In cycles. Times count from the frame's interrupt request.
struct FrameTiming {
    std::int64_t crystal_hertz;  // Four times the CPU's clock.
    Cycle first_interrupt;       // From power-on.
    Cycle frame;
    Cycle scanline;
    Cycle register_window_end;  // Inclusive.
    Cycle interrupt_end;        // Also when the display is decided.
    Cycle graphics_window_end;  // Inclusive.
    Cycle opening_start;
    Cycle opening_length;
    Cycle row_start;
    Cycle row_length;
    Cycle closing_length;  // Of a 13th request, made when the vertical delay is 0. 0 means none.
    Cycle row_grace;       // A row granted later than this after its start is not fetched.

    constexpr Cycle picture_complete() const { return graphics_window_end + 194 * scanline; }
};

// The STIC's requests for a run of rows.
struct RowRequests {
    Cycle first;
    Cycle pitch;
    Cycle length;
    Cycle grace;
    unsigned count;
};

struct CpuTiming {
    Cycle interrupt_entry;
    Cycle indirect_into_r6_r7;  // Added to a read through R1-R5.
    Cycle pull;                 // A read through R6.
    Cycle pull_into_r6_r7;
};

inline constexpr std::int64_t kCrystalsPerCycle = 4;
// From an instruction's start to its access. STIC registers and controllers are read at the start.
inline constexpr Cycle kAccessDelay = 4;

constexpr FrameTiming frame_timing(Video video, Profile profile) {
    if (video == Video::Pal) {
        return {4'000'000, 6325, 19968, 64, 6393, 6400, 7456, 7456, 64, 7616, 118, 60, 82};
    }
    if (profile == Profile::Jzintv) {
        return {3'579'545, 2782, 14934, 57, 2900, 2907, 3796, 3796, 57, 3939, 110, 44, 68};
    }
    return {3'579'545, 2782, 14934, 57, 2900, 2907, 3796, 3792, 102, 3926, 109, 0, 68};
}

constexpr CpuTiming cpu_timing(Profile profile) {
    return profile == Profile::Jzintv ? CpuTiming{12, 0, 12, 12} : CpuTiming{9, 1, 11, 12};
}

}  // namespace backtab
