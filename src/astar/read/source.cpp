#include <algorithm>

#include "astar/read/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {

Spot Source::spot(std::string_view part) const {
    const std::string_view before = text().substr(0, static_cast<std::size_t>(part.data() - text().data()));
    const std::size_t line_start = before.rfind('\n') + 1;
    std::string_view rest = text().substr(line_start);
    return {options.file_name, static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1,
            character_count(before.substr(line_start)) + 1, std::string(take_line(rest))};
}

}  // namespace astar
