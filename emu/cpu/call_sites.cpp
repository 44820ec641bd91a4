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

bool SprawlWatch::judge(const CodeCache& code) {
    unsigned instructions = 0;
    if (seen_.count() * kStretchWords >=
        enough_ / 2) {  // Most programs are far too small to be worth counting.
        for (unsigned stretch = 0; stretch < seen_.size(); ++stretch) {
            if (seen_[stretch]) instructions += code.count_decoded(stretch * kStretchWords, kStretchWords);
        }
    }
    seen_.reset();
    // A change costs decoding everything again, so it takes less to go on sprawling than to start.
    const bool sprawls = instructions >= (sprawls_ ? enough_ - enough_ / 8 : enough_);
    return std::exchange(sprawls_, sprawls) != sprawls;
}

}  // namespace backtab
