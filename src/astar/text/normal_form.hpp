#pragma once

#include <string>
#include <string_view>

namespace astar {

/// Unicode's form NFC, in which an accent typed in either way is the same, with plain blanks for no-break ones. Bytes
/// that are not UTF-8 stay as they are. A build without utf8proc throws `Error` for a combining accent.
std::string composed(std::string_view text);

/// Without letter case, for comparing. A build without utf8proc knows only ASCII's.
std::string folded(std::string_view text);

}  // namespace astar
