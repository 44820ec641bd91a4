// Proves that a loop is waiting. If the CPU comes back to a loop's head with the same registers and flags,
// has changed no memory and has read nothing that depends on time, then every further pass is the same until
// something outside the CPU happens, and need not be run.
#pragma once

#include "emu/cpu/wait_pass.hpp"

namespace backtab {

class WaitLoops {
public:
    explicit WaitLoops(bool enabled) : enabled_(enabled) {}

    bool enabled() const { return enabled_; }

    // Called at each jump back to `head`. Loops that keep failing the proof are looked at less and less
    // often.
    bool worth_a_look(unsigned head) { return --loops_[head % loops_.size()].patience == 0; }

    // With the CPU at a loop's head, returns the cycles of one pass if the loop waits, and otherwise 0.
    // `work` counts the cycles that the CPU has run, less those that the STIC took. `disturbed` is cleared
    // when a proof begins.
    unsigned look(const RegisterFile& registers, Cycle work, unsigned& disturbed) {
        Loop& loop = loops_[registers.r[7] % loops_.size()];
        const bool clean = watching_ && disturbed == 0 && work - watched_work_ <= WaitPass::kMostCycles;
        if (clean && registers == watched_) {
            loop = {};
            return static_cast<unsigned>(work - watched_work_);
        }
        const bool same_head = watching_ && registers.r[7] == watched_.r[7];
        if (!enabled_) {
            loop.patience = kMostPatience;
        } else if (same_head && ++loop.failures > kFreeFailures) {
            loop.failures = std::min(loop.failures, kMostFailures);
            loop.patience = 1U << loop.failures;
            watching_ = false;
        } else if (!same_head && clean) {
            loop.patience = kInnerPatience;  // This jump may be part of the loop that is being watched.
        } else {
            loop.patience = 1;
            watching_ = true;
            watched_ = registers;
            watched_work_ = work;
            disturbed = 0;
        }
        return 0;
    }

    // Something outside the CPU has happened.
    void forget() { watching_ = false; }

private:
    static constexpr std::uint32_t kFreeFailures = 2;
    static constexpr std::uint32_t kMostFailures = 6;
    static constexpr std::uint32_t kInnerPatience = 16;
    static constexpr std::uint32_t kMostPatience = 0xFFFF;

    struct Loop {
        std::uint32_t patience = 1;  // Jumps until the next look.
        std::uint32_t failures = 0;
    };

    std::array<Loop, 512> loops_{};  // Heads share entries, which costs only time.
    RegisterFile watched_;
    Cycle watched_work_ = 0;
    bool watching_ = false;
    bool enabled_;
};

}  // namespace backtab
