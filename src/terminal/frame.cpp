#include "terminal/frame.hpp"

#include <algorithm>

#include "astar/text/unicode.hpp"

namespace astar::terminal {

void ScreenFrame::put(TextPatch patch, int width) {
    if (!Area{{}, rows, cols}.contains(patch.at)) return;
    int room = std::min(width, cols - patch.at.col);
    std::string_view rest = patch.text;
    while (!rest.empty()) {
        const std::string_view character = first_character(rest);
        room -= static_cast<int>(display_width(character));
        if (room < 0) break;
        rest.remove_prefix(character.size());
    }
    patch.text.resize(patch.text.size() - rest.size());
    patches.push_back(std::move(patch));
}

}  // namespace astar::terminal
