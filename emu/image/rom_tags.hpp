// The metadata tags that may follow a .rom's image, to and from variables.
#pragma once

#include <string>

#include "emu/image/image.hpp"

namespace backtab {

void append_tags(Bytes& rom, const Image& image);
// What those cut or leave out of the variables that they are for, as messages.
std::vector<std::string> tag_changes(const Image& image);

struct TagList {
    std::vector<Variable> variables;
    std::string damage;  // Why the list ended early, if it did.
};
TagList read_tags(ByteView bytes);

// Whether a tag holds the variable of that name as text, as opposed to a date, a number or not at all.
bool is_text_variable(std::string_view name);
// Whether any tag holds it.
bool is_tag_variable(std::string_view name);

}  // namespace backtab
