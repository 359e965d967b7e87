#include "astar/write/verbatim_rows.hpp"

namespace astar {

bool is_verbatim(const Grid& grid) {
    for (std::size_t code = 0; code < grid.legend().size(); ++code) {
        const std::string& symbol = grid.legend()[code].symbol;
        if (!symbol.empty() && symbol != std::string(1, static_cast<char>(code))) return false;
    }
    return !grid.has_thin_walls();
}

void write_verbatim_rows(Sink& out, const Grid& grid, std::span<const Overlay> overlays) {
    std::string text;
    for (int row = 0; row < grid.rows(); ++row) text.append(grid.row(row)) += '\n';
    for (const Overlay& overlay : overlays) {
        for (const Vertex square : overlay.squares) text[square + grid.square(square).row] = overlay.symbol;
    }
    out.write(text);
}

}  // namespace astar
