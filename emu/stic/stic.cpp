#include "emu/stic/stic.hpp"

#include <fmt/core.h>

#include "emu/error.hpp"

namespace backtab {
namespace {

Grom grom_of(ByteView bytes) {
    if (bytes.size() != sizeof(Grom))
        throw Error(fmt::format("a GROM has {} bytes, not {}", sizeof(Grom), bytes.size()));
    return load<Grom>(bytes.data());
}

Scene settable_bits_of(Scene scene) {
    for (std::size_t index = 0; index < kSettableBits.size(); ++index)
        scene.registers[index] &= kSettableBits[index];
    return scene;
}

}  // namespace

bool Stic::State::valid() const {
    const auto sane = [](Cycle cycle) { return cycle >= -1 && cycle < kNever / 2; };
    return scene.registers == settable_bits_of(scene).registers && sane(frame_start) && sane(registers_end) &&
           sane(graphics_end) && sane(frame) && row_delay < 1024 && step <= Done && last_step <= Closing &&
           display <= On && rows_fetched <= std::max(step - FirstRow, 0);
}

Stic::Stic(const Config& config)
    : timing_(frame_timing(config.video, config.profile)),
      row_pitch_(kCellHeight * timing_.scanline),
      grom_(grom_of(config.grom)),
      renderer_(grom_, config.shortcuts.redraw_changes) {
    state.scene.registers = kSettableBits;
    state.frame_start = timing_.first_interrupt;
    open_windows();
}

void Stic::open_windows() {
    state.registers_end = state.frame_start + timing_.register_window_end;
    state.graphics_end = state.frame_start + timing_.graphics_window_end;
}

void Stic::decide_display() {
    const Cycle last_picture = state.frame_start - timing_.frame + timing_.picture_complete();
    if (state.enabled_at < (state.frame == 0 ? 0 : last_picture)) {
        state.display = Off;
        state.last_step = Interrupt;
        state.registers_end += timing_.frame;
        state.graphics_end += timing_.frame;
        return;
    }
    const Scene& scene = state.scene;
    state.display = On;
    state.row_delay = static_cast<std::uint16_t>(2 * timing_.scanline * scene.vertical_delay() +
                                                 (scene.horizontal_delay() >= 4));
    const bool closes = timing_.closing_length != 0 && scene.vertical_delay() == 0;
    state.last_step = closes ? Closing : static_cast<Step>(Closing - 1);
}

void Stic::end_frame() {
    catch_up(frame_end());
    state.was_shown = state.display == On;
    if (state.was_shown) {
        const Collisions& found = renderer_.render(state.scene);
        for (unsigned mob = 0; mob < kMobs; ++mob)
            state.scene.registers[Scene::MobCollisions + mob] |= found[mob];
    }
    state.frame_start = frame_end();
    ++state.frame;
    state.step = Interrupt;
    state.last_step = Opening;
    state.display = Undecided;
    state.rows_fetched = 0;
}

void Stic::show(const Scene& scene) { renderer_.render(settable_bits_of(scene)); }

Picture Stic::picture() const {
    static constexpr std::array<std::uint8_t, Picture::kWidth> kBlankRow{};
    return state.was_shown ? renderer_.picture() : Picture{.pixels = kBlankRow.data()};
}

}  // namespace backtab
