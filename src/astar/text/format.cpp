// Only this file compiles fmt's implementation. It costs seconds, and other files need just its declarations.
#define FMT_HEADER_ONLY 1

#include "astar/text/format.hpp"

#include <fmt/format.h>

namespace astar {

std::string format_packed(fmt::string_view pattern, fmt::format_args arguments) {
    return fmt::vformat(pattern, arguments);
}

}  // namespace astar
