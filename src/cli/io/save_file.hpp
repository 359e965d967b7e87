#pragma once

#include <functional>
#include <string>

#include "cli/io/console.hpp"

namespace astar::cli {

enum class Overwrite { never_an_input, even_an_input };

/// Writes a file whole or not at all. Throws `Error` on failure, and always on a confined console.
void save_file(Console& console, const std::string& path, const std::function<void(Sink&)>& writer,
               Overwrite overwrite = Overwrite::never_an_input);

}  // namespace astar::cli
