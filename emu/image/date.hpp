// Dates in metadata, as a .cfg spells them and as a .rom's tags hold them.
#pragma once

#include <string>
#include <string_view>

#include "emu/types.hpp"

namespace backtab {

// Text is YYYY[-MM[-DD[ HH[:MM[:SS[ +hhmm]]]]]], or the same with slashes. The bytes are as many as are known
// of: year - 1900, month, day, hour, minute, second, zone hours (signed, rounded down), zone minutes.
// The date ends before the first part that makes no sense, so it may be empty.
Bytes encode_date(std::string_view text);
// Whether the bytes would hold all of the text.
bool is_whole_date(std::string_view text);
std::string decode_date(ByteView bytes);

}  // namespace backtab
