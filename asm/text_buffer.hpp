// Text made of a great many small pieces, such as a listing. Room is asked for once a row, and the pieces are
// then put without a check or a call each, which is several times quicker than std::string or fmt.
#pragma once

#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "asm/assembler.hpp"

namespace backtab::as {

inline TextSink append_to(std::string& text) {
    return [&text](std::string_view piece) { text += piece; };
}

// A place in a TextBuffer's room, which moves on as it is written.
struct Pen {
    static constexpr std::size_t kLongestNumber = 11;

    void put(char c) { *next++ = c; }
    void put(std::string_view text) { next = std::copy_n(text.data(), text.size(), next); }
    void pad_to(const char* column) {
        if (next < column) next = std::fill_n(next, column - next, ' ');
    }
    void decimal(std::int32_t value) { next = fmt::format_to(next, FMT_COMPILE("{}"), value); }
    // Four hex digits.
    void word(std::uint32_t value) {
        static constexpr auto kPairs = [] {
            constexpr std::string_view kDigits = "0123456789ABCDEF";
            std::array<std::array<char, 2>, 256> pairs{};
            for (unsigned i = 0; i < pairs.size(); ++i) pairs[i] = {kDigits[i >> 4], kDigits[i & 15]};
            return pairs;
        }();
        std::memcpy(next, &kPairs[value >> 8 & 0xFF], 2);
        std::memcpy(next + 2, &kPairs[value & 0xFF], 2);
        next += 4;
    }
    // With no leading zeros, and with spaces before it up to `width`.
    void hex(std::uint32_t value, int width = 0) {
        const int digits = (static_cast<int>(std::bit_width(value | 1)) + 3) / 4;
        if (digits == 4 && width <= 4) return word(value);
        for (; width > digits; --width) put(' ');
        for (int digit = digits; digit-- > 0;) put("0123456789ABCDEF"[value >> 4 * digit & 15]);
    }

    char* next;
};

// Four hex digits, after `prefix`.
inline std::string word_text(std::string_view prefix, Word word) {
    std::string text(prefix.size() + 4, ' ');
    Pen pen{text.data()};
    pen.put(prefix);
    pen.word(word);
    return text;
}

class TextBuffer {
public:
    // The sink gets the text in pieces, the last at flush().
    explicit TextBuffer(TextSink sink) : sink_(std::move(sink)) {}

    // Where up to `most` characters may be written, before they are kept.
    Pen room(std::size_t most) {
        if (used_ + most > size_) make_room(most);
        return {text_.get() + used_};
    }
    void keep(Pen pen) { used_ = static_cast<std::size_t>(pen.next - text_.get()); }
    void add(std::string_view text) {
        Pen pen = room(text.size());
        pen.put(text);
        keep(pen);
    }

    void flush() {
        if (used_ > 0) sink_({text_.get(), std::exchange(used_, 0)});
    }

private:
    [[gnu::noinline]] void make_room(std::size_t most) {
        constexpr std::size_t kPieceBytes = 1 << 17;
        flush();
        if (most <= size_) return;
        size_ = std::max(most, kPieceBytes);
        text_ = std::make_unique_for_overwrite<char[]>(size_);
    }

    TextSink sink_;
    std::unique_ptr<char[]> text_;
    std::size_t size_ = 0;
    std::size_t used_ = 0;
};

}  // namespace backtab::as
