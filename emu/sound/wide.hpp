// Compiles a piece of work a second time for x86's 32-byte vectors, and chooses between the two as it runs.
// The source is the same and is all in integers, so the results are too.
#pragma once

#if __has_include(<sys/platform/x86.h>) && !defined(__clang__)  // Clang takes it only as C.
#include <sys/platform/x86.h>
#endif

// Before a short loop whose passes are independent, so that it is made into vectors with no tests for
// overlap.
#if defined(__clang__)
#define BACKTAB_LANES _Pragma("clang loop vectorize(assume_safety)")
#else
#define BACKTAB_LANES _Pragma("GCC ivdep") _Pragma("GCC unroll 5")
#endif

namespace backtab {

#if defined(__x86_64__)

inline bool has_wide_vectors() {
#ifdef CPU_FEATURE_ACTIVE
    // glibc has asked the processor already, and asking again slows the start of every command.
    return CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) && CPU_FEATURE_ACTIVE(BMI2);
#else
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
#endif
}

template <class Work>
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] void run_wide(Work work) {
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
