// The sound is judged by measuring it.
#include <fmt/core.h>

#include <cmath>
#include <complex>
#include <memory>
#include <numbers>

#include "emu/sound/psg.hpp"
#include "emu/timing.hpp"
#include "emu/voice/upsampler.hpp"
#include "tests/emu/plain_psg.hpp"
#include "tests/emu/rig.hpp"
#include "tests/support/catch.hpp"

using namespace backtab;

namespace {

using Samples = std::vector<std::int16_t>;
using Writes = std::vector<std::pair<int, int>>;  // PSG register and value.

constexpr double kNtscToneClock = 3579545.0 / 32;

Samples record(const Writes& writes, int frames = 30, Video video = Video::Ntsc) {
    std::string main;
    for (const auto& [index, value] : writes)
        main += fmt::format(" MVII #{}, R0\n MVO R0, $1F0 + {}\n", value, index);
    Machine machine(rig::program(main), rig::bare_console(video));
    Samples samples;
    for (int frame = 0; frame < frames; ++frame) {
        machine.run_frame();
        samples.insert(samples.end(), machine.sound().begin(), machine.sound().end());
    }
    return samples;
}

Writes tone(int period, int volume = 15) {
    return {{0, period & 255}, {4, period >> 8}, {8, 0x3E}, {11, volume}};
}

// The amplitude at one frequency, in `count` samples from `first`, under a Hann window.
double amplitude(const Samples& samples, double hertz, int first = 12000, int count = 9600) {
    std::complex<double> sum;
    for (int n = 0; n < count; ++n) {
        const double window = std::pow(std::sin(std::numbers::pi * n / count), 2);
        sum +=
            window * samples.at(first + n) * std::polar(1.0, 2 * std::numbers::pi * hertz * n / kSampleRate);
    }
    return 4 * std::abs(sum) / count;
}

// Two PSGs on one mixer, as with the ECS.
struct Chips {
    Mixer mixer;
    std::array<Psg, 2> psgs{Psg(mixer), Psg(mixer)};

    Chips(std::int64_t crystal_hertz, bool wide) : mixer(crystal_hertz, wide) {}

    void flush(Cycle now) {
        for (Psg& psg : psgs) psg.end_frame(now);
        mixer.flush(now);
    }
};

// Random writes, from a few in a frame to hundreds.
struct Scribbler {
    struct Write {
        Cycle when;
        unsigned index;
        Word value;
    };

    std::mt19937 random;
    unsigned shortest_period = 1;  // Of the tones and the envelope.
    Cycle grid = 1;
    unsigned longest_gap_at_least = 16;
    Cycle next = 0;

    unsigned below(unsigned limit) { return static_cast<unsigned>(random() % limit); }

    Word value_for(unsigned index) {
        if (index < Psg::ToneHigh) return static_cast<Word>(shortest_period + below(1U << below(7)));
        if (index < Psg::Enable) return below(8) == 0;
        if (index == Psg::NoisePeriod) return static_cast<Word>(1 + below(1U << below(6))) % 32;
        return static_cast<Word>(
            below(index == Psg::EnvelopeShape || (index >= Psg::Volume && below(2) == 0) ? 16 : 64));
    }

    std::vector<Write> until(Cycle end) {
        std::vector<Write> writes;
        const bool calm = end / 400'000 % 2 != 0;  // For long enough that a busy chip stops being so.
        const unsigned longest_gap = std::max(16U << 2 * below(6), calm ? 1024 : longest_gap_at_least);
        for (; next < end; next += grid * (1 + below(longest_gap) / grid)) {
            const unsigned index = below(14);
            writes.push_back({next, index, value_for(index)});
        }
        return writes;
    }
};

// The end of a frame. PAL's first is the longest of all.
Cycle frame_end(const FrameTiming& timing, int frame) {
    return timing.first_interrupt + (frame + 1) * timing.frame;
}

}  // namespace

TEST_CASE("a tone has the pitch of its period, on both consoles") {
    const auto [video, clock] =
        GENERATE(table<Video, double>({{Video::Ntsc, kNtscToneClock}, {Video::Pal, 125000.0}}));
    const Samples samples = record(tone(254), 30, video);
    const double pitch = clock / 254;
    CHECK(std::abs(amplitude(samples, pitch) / (8192 * 2 / std::numbers::pi) - 1) < 0.01);
    CHECK(amplitude(samples, pitch) > amplitude(samples, pitch + 0.3));
    CHECK(amplitude(samples, pitch) > amplitude(samples, pitch - 0.3));
}

TEST_CASE("each volume step is 3 dB") {
    const int volume = GENERATE(1, 6, 14);
    const double ratio = amplitude(record(tone(100, volume + 1)), kNtscToneClock / 100) /
                         amplitude(record(tone(100, volume)), kNtscToneClock / 100);
    CHECK(std::abs(ratio - std::numbers::sqrt2) < 0.02);
}

TEST_CASE("a high tone brings nothing below it within 50 dB") {
    const int period = GENERATE(7, 13, 37, 101);
    const Samples samples = record(tone(period));
    const double pitch = kNtscToneClock / period;
    double worst = 0;
    for (int hertz = 60; hertz < std::min(pitch - 200, 15000.0); hertz += 40) {
        worst = std::max(worst, amplitude(samples, hertz, 20000, 1200));
    }
    CHECK(20 * std::log10(worst / amplitude(samples, pitch)) < -50);
}

TEST_CASE("a tone above hearing, and a steady level, die away to exact silence") {
    const Samples samples = record(GENERATE(tone(1), tone(5), Writes{{8, 0x3F}, {11, 15}}));
    CHECK(std::ranges::max(samples) > 3000);
    CHECK(std::all_of(samples.begin() + 16000, samples.end(), [](int sample) { return sample == 0; }));
}

TEST_CASE("the envelope follows its shape") {
    // Each of the 16 steps lasts 480 samples. The levels are those at the start of the first three ramps.
    const auto [shape, levels] = GENERATE(table<int, std::string>({{0, "100"},
                                                                   {4, "000"},
                                                                   {8, "111"},
                                                                   {9, "100"},
                                                                   {10, "101"},
                                                                   {11, "111"},
                                                                   {12, "000"},
                                                                   {13, "011"},
                                                                   {14, "010"},
                                                                   {15, "000"}}));
    Writes writes = tone(20, 0x30);
    writes.insert(writes.end(), {{3, 1119 & 255}, {7, 1119 >> 8}, {10, shape}});
    const Samples samples = record(writes);
    std::string heard;
    for (int ramp = 0; ramp < 3; ++ramp)
        heard += amplitude(samples, kNtscToneClock / 20, ramp * 7680 + 60, 400) > 2500 ? '1' : '0';
    CHECK(heard == levels);
}

TEST_CASE("three channels of the loudest noise do not wrap round") {
    const Samples samples = record({{8, 0x07}, {9, GENERATE(1, 3, 31)}, {11, 15}, {12, 15}, {13, 15}});
    CHECK(std::ranges::max(samples) > 12000);
    CHECK(std::ranges::max(samples) < 31000);
    CHECK(std::ranges::min(samples) > -20000);
}

TEST_CASE("there are 48,000 samples a second, with no drift") {
    const Samples samples = record({}, 6000);
    const double wanted = (2782 + 6000 * 14934.0) * 4 / 3579545 * kSampleRate;
    CHECK(std::abs(static_cast<double>(samples.size()) - wanted) < 32);
}

TEST_CASE("passing over settled silence changes no sample") {
    Mixer resting(3579545);
    Mixer kept_busy(3579545);
    std::mt19937 random(1);
    int level = 0;
    for (Cycle start = 0; start < 600 * Cycle{14934}; start += 14934) {
        if (random() % 30 == 0) {
            const int delta = static_cast<int>(random() % Mixer::kFullLevel) - level;
            const Cycle when = start + (random() % 2 ? 14940 : static_cast<Cycle>(random() % 14934));
            for (Mixer* mixer : {&resting, &kept_busy}) mixer->step(when, delta);
            level += delta;
        }
        kept_busy.step(start, 0);
        for (Mixer* mixer : {&resting, &kept_busy}) mixer->flush(start + 14934);
        REQUIRE(std::ranges::equal(resting.samples(), kept_busy.samples()));
    }
}

TEST_CASE("the PSG sounds as it would if it were run cycle by cycle") {
    const FrameTiming timing = frame_timing(GENERATE(Video::Ntsc, Video::Pal), Profile::Console);
    // Dense sound and a busy program's are on the chip's ticks, so the model agrees only if the writes are
    // too.
    const auto [shortest_period, grid, gap] =
        GENERATE(table<unsigned, Cycle, unsigned>({{1, 4, 16}, {150, 1, 1024}}));
    Scribbler scribbler{std::mt19937(1), shortest_period, grid, gap};
    const auto chips = std::make_unique<Chips>(timing.crystal_hertz, has_wide_vectors());
    const auto plain_mixer = std::make_unique<Mixer>(timing.crystal_hertz);
    rig::PlainPsg plain(*plain_mixer);
    Psg& psg = chips->psgs[0];
    int loudest = 0;
    int busy_frames = 0;
    for (int frame = 0; frame < 150; ++frame) {
        const Cycle end = frame_end(timing, frame);
        for (const auto& [when, index, value] : scribbler.until(end)) {
            psg.write(when, index, value);
            plain.write(when, index, value);
            psg.settle();
            plain.noise_never_rests = psg.is_busy();
        }
        chips->flush(end);
        plain.catch_up(end);
        plain.noise_never_rests = psg.is_busy();
        busy_frames += psg.is_busy();
        plain_mixer->flush(end);
        int worst = 0;
        for (std::size_t n = 0; n < plain_mixer->samples().size(); ++n) {
            worst = std::max(worst, std::abs(plain_mixer->samples()[n] - chips->mixer.samples()[n]));
            loudest = std::max<int>(loudest, plain_mixer->samples()[n]);
        }
        CAPTURE(frame, grid);
        REQUIRE(worst <=
                16);  // Edges that coincide may be rounded apart. A loud one that is a cycle late gives 350.
    }
    CHECK(loudest > 8000);
    CHECK((grid == 1 ? busy_frames == 0 : busy_frames > 40 && busy_frames < 110));
}

TEST_CASE("a busy program's writes take effect at the next tick") {
    const FrameTiming timing = frame_timing(Video::Ntsc, Profile::Console);
    const auto early = std::make_unique<Chips>(timing.crystal_hertz, has_wide_vectors());
    const auto on_time = std::make_unique<Chips>(timing.crystal_hertz, has_wide_vectors());
    Scribbler scribbler{std::mt19937(3)};
    int compared = 0;
    for (int frame = 0; frame < 20; ++frame) {
        const Cycle end = frame_end(timing, frame);
        const bool busy = early->psgs[0].is_busy();
        for (Cycle when = ticks::on_tick(early->mixer.state.origin + 4); when < end; when += 40) {
            const unsigned index = scribbler.below(Psg::kRegisters);
            const Word value = scribbler.value_for(index);
            early->psgs[0].write(when - (busy ? scribbler.below(4) : 0), index, value);
            on_time->psgs[0].write(when, index, value);
        }
        for (Chips* chips : {early.get(), on_time.get()}) chips->flush(end);
        REQUIRE(std::ranges::equal(early->mixer.samples(), on_time->mixer.samples()));
        compared += busy;
    }
    CHECK(compared == 19);
}

TEST_CASE("playing samples neither makes a program busy nor keeps it so") {
    const FrameTiming timing = frame_timing(Video::Ntsc, Profile::Console);
    const auto chips = std::make_unique<Chips>(timing.crystal_hertz, has_wide_vectors());
    Psg& psg = chips->psgs[0];
    psg.write(0, Psg::Enable, 0x3F);
    int frame = 0;
    const auto is_busy_after_writing = [&](unsigned index) {
        for (const int last = frame + 10; frame < last; ++frame) {
            const Cycle end = frame_end(timing, frame);
            for (Word n = 0; n < 300; ++n) psg.write(end - 40 * Cycle{300 - n}, index, n % 16);
            chips->flush(end);
        }
        return psg.is_busy();
    };
    CHECK(!is_busy_after_writing(Psg::Volume));
    CHECK(is_busy_after_writing(Psg::ToneLow));
    CHECK(!is_busy_after_writing(Psg::Volume));
}

TEST_CASE("no sample depends on the host's vectors, or on where the state is saved") {
    const FrameTiming timing = frame_timing(GENERATE(Video::Ntsc, Video::Pal), Profile::Console);
    Scribbler scribbler{std::mt19937(2)};
    const auto whole = std::make_unique<Chips>(timing.crystal_hertz, has_wide_vectors());
    auto moved = std::make_unique<Chips>(timing.crystal_hertz, false);
    for (int frame = 0; frame < 300; ++frame) {
        const Cycle end = frame_end(timing, frame);
        for (const auto& [when, index, value] : scribbler.until(end)) {
            const unsigned which = scribbler.below(2);
            for (Chips* chips : {whole.get(), moved.get()}) chips->psgs[which].write(when, index, value);
            if (scribbler.below(100) != 0) continue;
            auto fresh = std::make_unique<Chips>(timing.crystal_hertz, false);
            for (Psg& psg : moved->psgs) psg.settle();
            moved->mixer.settle();
            fresh->mixer.state = moved->mixer.state;
            fresh->mixer.resume();
            for (unsigned n = 0; n < fresh->psgs.size(); ++n) {
                REQUIRE(moved->psgs[n].state.valid());
                fresh->psgs[n].state = moved->psgs[n].state;
                fresh->psgs[n].resume();
            }
            moved = std::move(fresh);
        }
        for (Chips* chips : {whole.get(), moved.get()}) chips->flush(end);
        CAPTURE(frame);
        REQUIRE(std::ranges::equal(whole->mixer.samples(), moved->mixer.samples()));
        REQUIRE(same_bytes(whole->mixer.state, moved->mixer.state));
        REQUIRE(same_bytes(whole->psgs[0].state, moved->psgs[0].state));
    }
}

TEST_CASE("levels at ticks and square waves give the same samples as their steps") {
    const FrameTiming timing = frame_timing(GENERATE(Video::Ntsc, Video::Pal), Profile::Console);
    const auto in_bulk = std::make_unique<Mixer>(timing.crystal_hertz);
    const auto one_by_one = std::make_unique<Mixer>(timing.crystal_hertz);
    std::mt19937 random(3);
    const auto below = [&](Cycle limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    for (int frame = 0; frame < 40; ++frame) {
        const Cycle start = in_bulk->state.origin;
        const Cycle end = frame_end(timing, frame);
        for (int run = 0; run < 4; ++run) {
            const Cycle first = ticks::on_tick(frame == 0 ? 0 : start + below(end - start - 8));
            const int most = ticks::ticks_in(end - first);
            const int count = frame == 0 ? most : 1 + below(most);
            Word* levels = in_bulk->levels_from(first, count);
            for (int tick = 0; tick < count; ++tick) {
                const int delta = below(8000) - 4000;
                levels[tick] = static_cast<Word>(levels[tick - 1] + delta);
                one_by_one->step(first + tick * ticks::kTick, delta);
            }
            const Cycle period = 24 + below(100);
            const auto flips = static_cast<unsigned>((end - first) / period);
            in_bulk->square(first, period, flips, 1000);
            for (unsigned flip = 0; flip < flips; ++flip)
                one_by_one->step(first + flip * period, flip % 2 ? -1000 : 1000);
        }
        for (Mixer* mixer : {in_bulk.get(), one_by_one.get()}) mixer->flush(end);
        REQUIRE(std::ranges::equal(in_bulk->samples(), one_by_one->samples()));
    }
}

TEST_CASE("no sample of speech depends on the host's vectors, or on how many come at once") {
    const auto at_once = std::make_unique<Upsampler>(8000, has_wide_vectors());
    const auto one_by_one = std::make_unique<Upsampler>(8000, false);
    std::mt19937 random(4);
    const Samples silence(960);
    for (int frame = 0; frame < 5; ++frame) {
        Samples speech(200);
        for (std::int16_t& sample : speech) sample = static_cast<std::int16_t>(random() % 256 - 128);
        at_once->add(speech);
        for (const std::int16_t& sample : speech) one_by_one->add({&sample, 1});
        const auto samples = at_once->mix(silence);
        CHECK(std::ranges::max(samples) > 1000);
        CHECK(std::ranges::equal(samples, one_by_one->mix(silence)));
    }
}
