// The shape of a band-limited step, worked out by the compiler so that every host has the same numbers.
#pragma once

#include <array>
#include <cstdint>
#include <numbers>

namespace backtab::step_table {

inline constexpr int kTaps =
    16;  // The samples that an edge is spread over. Its middle comes half as many late.
inline constexpr int kPhaseBits = 8;
inline constexpr int kPhases = 1 << kPhaseBits;  // The places between two samples at which an edge can fall.
inline constexpr double kCutoff = 0.40;          // Of the sample rate.

using Row = std::array<std::int16_t, kTaps>;

constexpr double cosine(double x) {
    constexpr double kTurn = 2 * std::numbers::pi;
    x = x < 0 ? -x : x;
    while (x > std::numbers::pi) x -= kTurn;
    double term = 1;
    double sum = 1;
    for (int n = 2; n <= 24; n += 2) {
        term *= -x * x / (n * (n - 1));
        sum += term;
    }
    return sum;
}

// A sinc under a Blackman window, `t` samples from its middle.
constexpr double impulse(double t) {
    constexpr double kPi = std::numbers::pi;
    const double window = 0.42 + 0.5 * cosine(2 * kPi * t / kTaps) + 0.08 * cosine(4 * kPi * t / kTaps);
    return window * cosine(2 * kPi * kCutoff * t - kPi / 2) / t;
}

// A step is a sharp one in the middle of the taps, plus this ripple of at most half its height, in 65536ths.
// Rows of zeros follow, for the phases of a quarter of the next sample.
alignas(64) inline constexpr auto kRipple = [] {
    std::array<double, kTaps * kPhases + 1> area{};
    for (std::size_t n = 1; n < area.size(); ++n) {
        area[n] = area[n - 1] + impulse((static_cast<double>(n) - 0.5) / kPhases - kTaps / 2.0);
    }
    std::array<Row, kPhases + kPhases / 4> rows{};
    for (int phase = 0; phase < kPhases; ++phase) {
        for (int tap = 0; tap < kTaps; ++tap) {
            const double smooth = area[(tap + 1) * kPhases - phase] / area.back();
            const double ripple = (smooth - (tap >= kTaps / 2 ? 1 : 0)) * 65536;
            rows[phase][tap] = static_cast<std::int16_t>(ripple > 32767 ? 32767 : ripple);
        }
    }
    return rows;
}();

}  // namespace backtab::step_table
