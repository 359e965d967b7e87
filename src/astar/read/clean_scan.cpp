#include "astar/read/clean_scan.hpp"

#include "astar/model/grid.hpp"
#include "astar/text/words.hpp"

namespace astar {

std::optional<CleanScan> scan_clean(std::string_view text) {
    std::string_view rest = text;
    const std::size_t cols = take_line(rest).size();
    const std::size_t stride = text.size() - rest.size();
    if (cols == 0) return std::nullopt;
    const std::size_t rows = (text.size() + stride - 1) / stride;
    const std::string_view line_end = text.substr(cols, stride - cols);
    if (text.size() != rows * stride && text.size() != rows * stride - line_end.size()) return std::nullopt;
    check_grid_size(rows, cols);

    CleanScan scan{static_cast<int>(rows), static_cast<int>(cols), stride};
    Vertex vertex = 0;
    for (std::size_t first = 0; first < text.size(); first += stride) {
        if (!line_end.starts_with(text.substr(first + cols, line_end.size()))) return std::nullopt;
        for (const char symbol : text.substr(first, cols)) {
            if (symbol < ' ' || symbol > '~') return std::nullopt;
            scan.symbols[static_cast<std::size_t>(symbol)] = true;
            if (symbol == 'S') scan.starts.push_back(vertex);
            if (symbol == 'G') scan.goals.push_back(vertex);
            ++vertex;
        }
    }
    return scan;
}

}  // namespace astar
