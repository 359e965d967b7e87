#pragma once

#include <string>
#include <string_view>

/// File names in which `{}` stands for the number of a problem.
namespace astar::cli {

inline bool has_placeholder(std::string_view pattern) { return pattern.find("{}") != std::string_view::npos; }

inline std::string filled_in(std::string pattern, std::string_view filling) {
    for (std::size_t at = pattern.find("{}"); at != std::string::npos; at = pattern.find("{}", at + filling.size())) {
        pattern.replace(at, 2, filling);
    }
    return pattern;
}

}  // namespace astar::cli
