#include "emu/stic/mob.hpp"

namespace backtab {
namespace {

constexpr Word kSixteenRows = 0x080;
constexpr Word kFlipX = 0x400;
constexpr Word kFlipY = 0x800;
constexpr Word kOddCard = 0x008;

// A card's byte as a line of a Shape, by flip and width.
constexpr auto kLineOfByte = [] {
    std::array<std::array<std::array<Word, 256>, 2>, 2> tables{};
    for (unsigned flipped = 0; flipped < 2; ++flipped) {
        for (unsigned byte = 0; byte < 256; ++byte) {
            for (unsigned x = 0; x < 8; ++x) {
                if ((byte >> (flipped ? x : 7 - x) & 1) == 0) continue;
                tables[flipped][0][byte] |= 0x8000 >> x;
                tables[flipped][1][byte] |= 0xC000 >> 2 * x;
            }
        }
    }
    return tables;
}();

}  // namespace

bool Mob::update(unsigned index, const Scene& scene, const Patterns& patterns, std::uint64_t changed_gram,
                 bool everything) {
    const Word x = scene.registers[Scene::MobX + index];
    const Word y = scene.registers[Scene::MobY + index];
    const Word a = scene.registers[Scene::MobA + index];
    const bool same =
        x == x_register_ && y == y_register_ && a == a_register_ && (gram_used_ & changed_gram) == 0;
    if (same && !everything) return false;
    x_register_ = x;
    y_register_ = y;
    a_register_ = a;
    build(scene, patterns);
    return true;
}

void Mob::build(const Scene& scene, const Patterns& patterns) {
    for (int y = shape_.first_vector(); y < shape_.bottom; y += kLanes) store(&shape_.lines[y], WordLanes{});
    shape_.x = x_register_ & 0xFF;
    shape_.top = 2 * (y_register_ & 0x7F);
    if (shape_.x == 0 || shape_.x >= kCanvasWidth || shape_.top > kCanvasHeight ||
        !(visible() || collides())) {
        shape_.x = shape_.top = shape_.bottom = 0;
        gram_used_ = 0;
        box_ = {};
        return;
    }

    const bool sixteen = (y_register_ & kSixteenRows) != 0;
    const Word first_card = sixteen ? a_register_ & ~kOddCard : a_register_;
    gram_used_ = Scene::gram_bit(first_card) * (sixteen ? 3 : 1);
    const std::uint8_t* bytes =
        patterns.rows_from(Patterns::number_of(first_card, scene.colour_stack_mode != 0));
    const auto& line_of = kLineOfByte[(y_register_ & kFlipX) != 0][wide()];
    const int rows = sixteen ? 16 : 8;
    const int flip = (y_register_ & kFlipY) ? rows - 1 : 0;
    const int scanlines = 1 << (y_register_ >> 8 & 3);

    // Each row is stored eight scanlines tall, and the next one cuts it to size.
    int y = shape_.top;
    for (int row = 0; row < rows && y <= kCanvasHeight; ++row, y += scanlines) {
        store(&shape_.lines[y], every_lane(line_of[bytes[row ^ flip]]));
    }
    shape_.bottom = std::min(y, kCanvasHeight + 1);
    store(&shape_.lines[shape_.bottom], WordLanes{});

    const unsigned last_column = Cells::column_at(shape_.x + (wide() ? 15 : 7));
    box_ = Cells::box(shape_.top / kCellHeight,
                      std::min((shape_.bottom + kCellHeight - 1) / kCellHeight, kCellRows),
                      ((2U << last_column) - (1U << Cells::column_at(shape_.x))) & Cells::kWholeRow);
}

void Mob::draw(std::span<const Mob> in_front, Canvas& canvas) const {
    const int bottom = std::min(shape_.bottom, kCanvasHeight);
    std::array<Word, kMaskLines> shown;  // Set only where it is read.
    for (int y = shape_.top; y < bottom; y += kLanes) {
        store(&shown[y], behind() ? shape_.at(y) & ~canvas.foreground_at(shape_.x, y) : shape_.at(y));
    }
    for (const Mob& other : in_front) {
        if (!other.visible() || !shape_.near(other.shape_)) continue;
        for (int y = shape_.top; y < bottom; y += kLanes)
            store(&shown[y], load<WordLanes>(&shown[y]) & ~shape_.aligned(other.shape_, y));
    }

    const Strip colour = solid_strip(Scene::foreground(a_register_));
    std::uint8_t* to = canvas.at(shape_.x, shape_.top);
    for (int y = shape_.top; y < bottom; y += kLanes) {
        for_each_strip(load<WordLanes>(&shown[y]), [&](int /*line*/, Strip set) {
            store(to, blend(load<Strip>(to), colour, set));
            to += Canvas::kStride;
        });
    }
}

}  // namespace backtab
