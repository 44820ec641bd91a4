// Compiles a piece of work a second time for x86's 32-byte vectors, and chooses between the two as it runs.
// The source is the same and is all in integers, so the results are too.
#pragma once

// Before a short loop whose passes are independent, so that it is made into vectors with no tests for
// overlap.
#if defined(__clang__)
#define BACKTAB_LANES _Pragma("clang loop vectorize(assume_safety)")
#else
#define BACKTAB_LANES _Pragma("GCC ivdep")
#endif

namespace backtab {

#if defined(__x86_64__)

inline bool has_wide_vectors() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"); }

template <class Work>
[[gnu::target("avx2,bmi2"), gnu::flatten]] void run_wide(Work work) {
    work();
}

#else

inline bool has_wide_vectors() { return false; }

template <class Work>
void run_wide(Work work) {
    work();
}

#endif

// What `work` calls has to be inlined to gain by this.
template <class Work>
void run_wide_if(bool wide, Work work) {
    wide ? run_wide(work) : work();
}

}  // namespace backtab
