#pragma once

#include <fmt/core.h>

#include <string>

namespace astar {

std::string format_packed(fmt::string_view pattern, fmt::format_args arguments);

/// `fmt::format`, with its machinery compiled once instead of in every file.
template <typename... Arguments>
std::string formatted(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
    return format_packed(pattern, fmt::make_format_args(arguments...));
}

}  // namespace astar
