#include "astar/write/text/verbatim_rows.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace astar {
namespace {

/// Rows are printed in blocks small enough to stay in the cache while the marks are drawn on them.
constexpr int block_squares = 1 << 17;

/// By block: the pieces of the overlays that fall in it, in order. A route stays in one block for long stretches.
std::vector<std::vector<Overlay>> pieces_by_block(const Grid& grid, std::span<const Overlay> overlays,
                                                  Vertex block_size) {
    std::vector<std::vector<Overlay>> pieces(grid.size() / block_size + 1);
    for (const Overlay& overlay : overlays) {
        for (auto from = overlay.squares.begin(); from != overlay.squares.end();) {
            const Vertex block = *from / block_size;
            const auto to = std::find_if(from, overlay.squares.end(),
                                         [&](Vertex square) { return square - block * block_size >= block_size; });
            pieces[block].push_back({{from, to}, overlay.symbol});
            from = to;
        }
    }
    return pieces;
}

/// The rows with their line ends, if the grid's own bytes are just that.
std::optional<std::string_view> as_lines(const Grid& grid, int first_row, int end_row) {
    const std::string_view codes = grid.codes().view();
    if (grid.stride() != grid.cols() + 1U || codes.size() < end_row * grid.stride()) return std::nullopt;
    for (int row = first_row; row < end_row; ++row) {
        if (codes[row * grid.stride() + grid.cols()] != '\n') return std::nullopt;
    }
    return codes.substr(first_row * grid.stride(), (end_row - first_row) * grid.stride());
}

}  // namespace

bool is_verbatim(const Grid& grid) {
    for (std::size_t code = 0; code < grid.legend().size(); ++code) {
        const std::string& symbol = grid.legend()[code].symbol;
        if (!symbol.empty() && symbol != std::string(1, static_cast<char>(code))) return false;
    }
    return !grid.has_thin_walls();
}

void write_verbatim_rows(Sink& out, const Grid& grid, std::span<const Overlay> overlays) {
    const auto cols = static_cast<Vertex>(grid.cols());
    const int block_rows = block_squares / grid.cols() + 1;
    const auto pieces = pieces_by_block(grid, overlays, block_rows * cols);
    std::string text;
    for (int first_row = 0; first_row < grid.rows(); first_row += block_rows) {
        const int end_row = std::min(grid.rows(), first_row + block_rows);
        const std::vector<Overlay>& marks = pieces[first_row / block_rows];
        if (const auto lines = marks.empty() ? as_lines(grid, first_row, end_row) : std::nullopt) {
            out.write(*lines);
            continue;
        }
        text.clear();
        text.reserve((end_row - first_row) * (cols + 1));
        for (int row = first_row; row < end_row; ++row) text.append(grid.row(row)) += '\n';
        for (const Overlay& mark : marks) {
            for (const Vertex square : mark.squares) {
                const Vertex offset = square - first_row * cols;
                text[offset + offset / cols] = mark.symbol;
            }
        }
        out.write(text);
    }
}

}  // namespace astar
