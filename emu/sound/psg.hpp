// The AY-3-8914 sound chip, advanced only when it is written or a frame ends. Its I/O ports are the bus's
// business. Three things that no program can observe are simplified: a tone above hearing is a level of half
// its height, which is what filtering it would leave; the noise register rests while no channel plays it; and
// a counter keeps the phase that a write gave it, unless dense sound moves it on to the next tick.
#pragma once

#include "emu/sound/envelope.hpp"
#include "emu/sound/mixer.hpp"

namespace backtab {

class Psg {
public:
    static constexpr unsigned kChannels = 3;

    enum Register : std::uint8_t {
        ToneLow = 0,
        EnvelopeLow = 3,
        ToneHigh = 4,
        EnvelopeHigh = 7,
        Enable = 8,
        NoisePeriod = 9,
        EnvelopeShape = 10,
        Volume = 11,
    };

    // The counters: one for each channel's tone, and then these.
    enum Counter : std::uint8_t { Noise = kChannels, Envelope, Counters };

    struct State {
        Cycle synced_to = 0;
        std::array<Cycle, Counters> due{};  // When each counter next runs out.
        std::uint32_t noise = 1;
        std::int32_t level = 0;  // As the mixer has it.
        std::array<std::uint8_t, 14> registers{};
        std::uint8_t tones_high = 0;  // A bit for each channel.
        std::uint8_t envelope_step = 0;

        bool valid() const;
    };
    State state;

    // `loudest` is the level of a channel at volume 15.
    explicit Psg(Mixer& mixer, int loudest = Mixer::kFullLevel / kChannels);

    Word read(unsigned index) const { return state.registers[index]; }
    void write(Cycle now, unsigned index, Word value);
    void reset(Cycle now);
    // Gives the mixer every edge before `now`.
    void catch_up(Cycle now);
    // To be called after `state` has been replaced, and the mixer has resumed.
    void resume();

private:
    static constexpr unsigned kFixedVolumes = 16;  // Above these, bits 5-4 are the envelope's depth.
    static constexpr unsigned kDepths = 3;

    // What a channel puts out when it is high, for each value of the envelope.
    using Highs = std::array<Word, envelope::kRamp>;

    // What the registers mean. Here and below, a set has a bit for each channel or counter.
    struct Voices {
        std::array<Cycle, Counters> periods{};
        std::array<unsigned, Counters> rates{};  // How often each counter runs out in about a frame.
        ticks::Periods tick_periods;
        std::array<const Highs*, kChannels> highs{};
        unsigned toned = 0;      // The channels that their tones can pull low,
        unsigned noisy = 0;      // that the noise can,
        unsigned enveloped = 0;  // whose volume is the envelope's,
        unsigned too_high = 0;   // and whose periods are above hearing.
    };

    // How to play the channels, until a write or the end of a ramp.
    struct Plan {
        unsigned lone = 0;      // Their volumes can be set without catching the others up.
        unsigned plain = 0;     // They are square waves, and need nothing of the others.
        unsigned together = 0;  // They share the noise or the envelope.
        unsigned counters = 0;  // Those that move the channels that are together.
        bool dense = false;     // They do it so often that it is less work to go tick by tick.
    };

    // Highs at each step of the envelope, stretched as in ticks.hpp.
    struct HighsWave {
        unsigned shape = 0;
        int stretch = 0;
        int first_step = 0;  // It is drawn from this step
        int end = 0;         // to this tick.
        alignas(32) std::array<Word, std::size_t{envelope::kSteps + 2} * ticks::kStroke> ticks{};
    };

    static constexpr bool has(unsigned set, unsigned member) { return (set >> member & 1) != 0; }

    unsigned shape() const { return state.registers[EnvelopeShape]; }
    bool is_halved(unsigned channel) const {
        return has(voices_.too_high & ~unsigned{state.registers[Enable]}, channel);
    }
    int high(unsigned channel) const {
        return (*voices_.highs[channel])[envelope::kValues[shape()][state.envelope_step]];
    }
    int sum_of_highs(unsigned channels) const {
        int sum = 0;
        for (unsigned channel = 0; channel < kChannels; ++channel)
            sum += high(channel) & -static_cast<int>(channels >> channel & 1);
        return sum;
    }
    unsigned passed_by_tones() const { return state.tones_high | ~voices_.toned; }
    unsigned passed_by_noise() const { return -(state.noise & 1) | ~voices_.noisy; }
    int level(unsigned channels = ~0U) const {
        return sum_of_highs(channels & passed_by_tones() & passed_by_noise());
    }

    // psg.cpp: the registers.
    void find_period(unsigned counter);
    void find_gates();
    void find_highs(unsigned channel);
    bool is_dense(unsigned together, unsigned shared_counters) const;
    void make_plan();
    void set_level(Cycle now, int level);
    void set_lone_volume(Cycle now, unsigned channel, std::uint8_t volume);
    void set_tone_volume(Cycle now, unsigned channel, std::uint8_t volume);
    void set_register(Cycle now, unsigned index, std::uint8_t bits);
    void play(Cycle end);

    // psg_edges.hpp: sound from edge to edge.
    unsigned times_before(unsigned counter, Cycle end) const;
    void run_out(unsigned counter, unsigned times);
    void play_tone(unsigned channel, Cycle end);
    void play_noise(int height, Cycle end);
    void play_edges(Cycle end);

    // psg_ticks.hpp: dense sound.
    const Word* draw_highs(unsigned channel, int stretch, int count);
    void play_ticks(Cycle end);

    Mixer& mixer_;
    Voices voices_;
    Plan plan_;
    // At full height and at half, for each volume and depth.
    std::array<std::array<Highs, kFixedVolumes + kDepths>, 2> highs_{};
    std::array<std::array<HighsWave, kDepths>, 2> highs_waves_{};
};

}  // namespace backtab
