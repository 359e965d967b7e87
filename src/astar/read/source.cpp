#include "astar/read/format.hpp"
#include "astar/text/decode.hpp"

namespace astar {

std::string_view Source::opening() const {
    constexpr std::size_t most = std::size_t{1} << 16;
    if (text().size() <= most) return text();
    const std::size_t line_end = text().rfind('\n', most);
    return text().substr(0, line_end == std::string_view::npos ? most : line_end + 1);
}

Spot Source::spot(std::string_view part) const { return spot_in(text(), part, options.file_name); }

}  // namespace astar
