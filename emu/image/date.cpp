#include "emu/image/date.hpp"

#include <fmt/core.h>

#include <array>

#include "emu/image/text.hpp"

namespace backtab {
namespace {

constexpr int kEpoch = 1900;
constexpr int kMinutesPerHour = 60;

// What follows the year.
struct Field {
    char separator;
    int lowest;
    int highest;
};
constexpr std::array<Field, 5> kFields{
    {{'-', 1, 12}, {'-', 1, 31}, {' ', 0, 23}, {':', 0, 59}, {':', 0, 60}}};
constexpr std::size_t kZoneHours = kFields.size() + 1;

std::optional<int> take_number(std::string_view& text) {
    text = trim(text);
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return parse_integer<int>(digits);
}

bool take(std::string_view& text, char c) {
    if (!text.starts_with(c)) return false;
    text.remove_prefix(1);
    return true;
}

void encode_zone(std::string_view& whole, Bytes& bytes) {
    std::string_view text = trim(whole);
    const bool west = take(text, '-');
    if (!west && !take(text, '+')) return;
    const std::optional<int> number = take_number(text);
    if (!number) return;
    const bool colon = take(text, ':');
    const int hours = colon ? *number : *number / 100;
    const int minutes = colon ? take_number(text).value_or(0) : *number % 100;
    if (hours > 12 || minutes >= kMinutesPerHour) return;
    whole = text;
    bytes.push_back(static_cast<std::uint8_t>(west ? -hours - (minutes != 0) : hours));
    if (minutes != 0) bytes.push_back(static_cast<std::uint8_t>(west ? kMinutesPerHour - minutes : minutes));
}

// Leaves in `rest` what it has not used.
Bytes take_date(std::string_view& rest) {
    std::string_view text = rest;
    int year = take_number(text).value_or(0);
    if (year >= 1 && year <= 99) year += kEpoch;
    if (year <= kEpoch || year > kEpoch + 0xFF) return {};

    Bytes bytes{static_cast<std::uint8_t>(year - kEpoch)};
    const bool slashes = text.starts_with('/');
    for (const Field& field : kFields) {
        rest = text;
        if (!take(text, slashes && field.separator == '-' ? '/' : field.separator)) return bytes;
        const std::optional<int> value = take_number(text);
        if (!value || *value < field.lowest || *value > field.highest) return bytes;
        bytes.push_back(static_cast<std::uint8_t>(*value));
    }
    rest = text;
    encode_zone(rest, bytes);
    return bytes;
}

}  // namespace

Bytes encode_date(std::string_view text) { return take_date(text); }

bool is_whole_date(std::string_view text) { return !take_date(text).empty() && trim(text).empty(); }

std::string decode_date(ByteView bytes) {
    if (bytes.empty()) return {};
    std::string text = std::to_string(kEpoch + bytes[0]);
    for (std::size_t i = 1; i < std::min(bytes.size(), kZoneHours); ++i)
        text += fmt::format("{}{:02}", kFields[i - 1].separator, bytes[i]);
    if (bytes.size() > kZoneHours) {
        const int minutes = bytes.size() > kZoneHours + 1 ? bytes[kZoneHours + 1] : 0;
        const int zone = static_cast<std::int8_t>(bytes[kZoneHours]) * kMinutesPerHour + minutes;
        text += fmt::format(" {}{:02}{:02}", zone < 0 ? '-' : '+', std::abs(zone) / kMinutesPerHour,
                            std::abs(zone) % kMinutesPerHour);
    }
    return text;
}

}  // namespace backtab
