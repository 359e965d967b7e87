#pragma once

#include <string>

#include "astar/model/bytes.hpp"
#include "cli/io/console.hpp"

namespace astar::cli {

/// The whole of a file, or of standard input for `-`. Throws `Error` if it can't be read or is past the limit.
Bytes load_file(Console& console, const std::string& path);

/// The file as messages name it.
std::string display_name(const std::string& path);

}  // namespace astar::cli
