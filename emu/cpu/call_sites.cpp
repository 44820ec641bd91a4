#include "emu/cpu/call_sites.hpp"

#include <utility>

namespace backtab {
namespace {

constexpr unsigned kStretches =
    1024;  // Those that are further apart share their places, which costs only time.

using Caller = void (*)(Cpu&, Bus&, const Handover&);
Caller caller_for(const Decoded& entry);

// Calls the instructions up to the end of a stretch, each from a place of its own, and goes on to the next
// stretch.
[[gnu::always_inline]] inline void call_stretch(Cpu& cpu, Bus& bus, const Handover& next) {
    const auto first = reinterpret_cast<std::uintptr_t>(next.at - next.at->address % kStretchWords);
#pragma GCC unroll 16
    for (unsigned calls = 0; calls < kStretchWords; ++calls) {
        next.at->run(cpu, bus, next.at, next.budget);
        if (reinterpret_cast<std::uintptr_t>(next.at) - first >= kStretchWords * sizeof(Decoded)) [[unlikely]]
            break;
    }
    if (next.at) return caller_for(*next.at)(cpu, bus, next);
}

template <std::size_t kCopy>
#if __has_cpp_attribute(gnu::no_icf)
[[gnu::no_icf]]  // The copies are alike on purpose, and must not be merged.
#endif
void copy_of_call_stretch(Cpu& cpu, Bus& bus, const Handover& next) {
    return call_stretch(cpu, bus, next);
}

template <std::size_t... kCopy>
constexpr std::array<Caller, sizeof...(kCopy)> callers(std::index_sequence<kCopy...> /*all*/) {
    return {copy_of_call_stretch<kCopy>...};
}

// The last is for a run's first stretch. A run may start anywhere in one, and would mislead its own places.
constexpr std::array kCallers = callers(std::make_index_sequence<kStretches + 1>{});

Caller caller_for(const Decoded& entry) { return kCallers[entry.address / kStretchWords % kStretches]; }

}  // namespace

void call_to_end_of_run(Cpu& cpu, Bus& bus, const Handover& next) { return kCallers.back()(cpu, bus, next); }

// The decoded instructions in those pieces of memory, of `words` each, in which a sample fell.
unsigned SprawlWatch::count_near_samples(const CodeCache& code, unsigned words) const {
    unsigned instructions = 0;
    for (unsigned address = 0; address < 0x10000; address += kStretchWords) {
        if (!seen_[address / kStretchWords]) continue;
        address -= address % words;
        instructions += code.count_decoded(address, words);
        address += words - kStretchWords;
    }
    return instructions;
}

bool SprawlWatch::judge(const CodeCache& code) {
    // A change costs decoding everything again, so it takes less to go on sprawling than to start.
    const unsigned least = sprawls_ ? enough_ - enough_ / 8 : enough_;
    const unsigned most = sprawls_ ? kMostInstructions + kMostInstructions / 16 : kMostInstructions;
    // Most programs are far too small to be worth counting. In a very large one, the samples miss most
    // stretches.
    const bool sprawls = seen_.count() * kStretchWords >= least &&
                         count_near_samples(code, kStretchWords) >= least &&
                         count_near_samples(code, 16 * kStretchWords) <= most;
    seen_.reset();
    return std::exchange(sprawls_, sprawls) != sprawls;
}

}  // namespace backtab
