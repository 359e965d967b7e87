#pragma once

#include <string_view>

#include "astar/model/bytes.hpp"
#include "astar/model/error.hpp"

namespace astar {

/// The one way from a file's bytes to text: UTF-8 without a byte-order mark, its lines ending in LF or CRLF. Such a
/// file comes back as a view of itself. Throws `Error`, which calls the file `name`, if it is not text.
Bytes as_text(Bytes bytes, std::string_view name);

/// Where `part`, which must be a view into `text`, stands in the file called `name`.
Spot spot_in(std::string_view text, std::string_view part, std::string_view name);

}  // namespace astar
