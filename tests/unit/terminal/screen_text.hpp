#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "astar/text/unicode.hpp"
#include "terminal/frame.hpp"

namespace astar::terminal {

constexpr const char* small_room = "S....\n..~..\n....G\n";

/// What a terminal would show, with `?` for a character that is not ASCII.
inline std::string shown_text(const ScreenFrame& frame) {
    std::vector<std::string> lines(frame.rows);
    for (const TextPatch& patch : frame.patches) {
        EXPECT_LE(patch.at.col + static_cast<int>(display_width(patch.text)), frame.cols);
        std::string& line = lines.at(patch.at.row);
        std::size_t col = patch.at.col;
        for (std::string_view rest = patch.text; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
            line.resize(std::max(line.size(), col + 1), ' ');
            line[col++] = first_character(rest).size() == 1 ? rest.front() : '?';
        }
    }
    std::string text;
    for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    return text;
}

template <typename Drawable>
std::string screen_of(Drawable& drawable, ScreenFrame frame = {24, 80}) {
    drawable.draw(frame);
    return shown_text(frame);
}

inline testing::AssertionResult has_text(const std::string& screen, std::string_view wanted) {
    return testing::AssertionResult(screen.find(wanted) != std::string::npos) << "no '" << wanted << "' in\n" << screen;
}

}  // namespace astar::terminal
