// The way to run code that sprawls. A handler's last jump leads to many others, and a host can learn only
// about a thousand such jumps; past that it guesses most of them wrong. So handlers may return instead, and
// be called from a different place for each instruction. Such a call always goes the same way, and hosts
// learn many more of those. It is twice as slow as a jump that is guessed right, and twice as quick as one
// that is not.
#pragma once

#include <bitset>

#include "emu/cpu/code_cache.hpp"

namespace backtab {

// Where a handler that has returned would have gone on. The run is over if there is no entry.
struct Handover {
    Decoded* at = nullptr;
    Cycle budget = 0;
};

inline constexpr unsigned kStretchWords = 16;

// Goes on until the run is over. Each stretch of addresses has its own places to call from.
void call_to_end_of_run(Cpu& cpu, Bus& bus, const Handover& next);

// Judges from samples of R7 whether the code in steady use sprawls, and gains by calls.
class SprawlWatch {
public:
    explicit SprawlWatch(unsigned instructions) : enough_(instructions), sprawls_(instructions == 0) {}

    bool sprawls() const { return sprawls_; }
    // Returns whether the answer has changed.
    bool sample(Word address, const CodeCache& code) {
        seen_[address / kStretchWords] = true;
        return ++samples_ % kSamples == 0 && judge(code);
    }

private:
    static constexpr unsigned kSamples = 512;
    // A host cannot learn more calls than this either, and then the returns only add to the cost.
    static constexpr unsigned kMostInstructions = 8500;

    unsigned count_near_samples(const CodeCache& code, unsigned words) const;
    bool judge(const CodeCache& code);

    unsigned enough_;
    bool sprawls_;
    unsigned samples_ = 0;
    std::bitset<0x10000 / kStretchWords> seen_;
};

}  // namespace backtab
