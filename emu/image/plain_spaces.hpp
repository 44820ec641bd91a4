#pragma once

#include <string>
#include <string_view>

namespace backtab {

inline constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

// Text copied from a web page has no-break spaces. They are kept from the first of `quotes` on.
inline std::string with_plain_spaces(std::string_view line, std::string_view quotes = "\"") {
    std::string plain;
    while (!line.empty() && quotes.find(line[0]) == std::string_view::npos) {
        const bool no_break = line.starts_with(kNoBreakSpace);
        plain += no_break ? ' ' : line[0];
        line.remove_prefix(no_break ? kNoBreakSpace.size() : 1);
    }
    return plain += line;
}

}  // namespace backtab
