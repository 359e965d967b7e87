#include "astar/read/maze/clean_scan.hpp"

#include <array>
#include <atomic>
#include <bit>
#include <cstring>
#include <span>

#include "astar/model/graph.hpp"
#include "astar/model/grid.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

using ByteLanes [[gnu::vector_size(16)]] = std::int8_t;

constexpr std::size_t chunk_bytes = 8 * sizeof(ByteLanes);

/// Nearly every chunk of a large maze holds only symbols that were met before, and is passed over at once.
class RowScanner {
public:
    RowScanner(CleanScan& scan, Vertex first) : scan_(scan), vertex_(first) {}

    /// False if the row holds anything but printable ASCII.
    bool take(std::string_view row) {
        for (std::size_t col = 0; col < row.size(); col += chunk_bytes) {
            const std::string_view chunk = row.substr(col, chunk_bytes);
            // A short last chunk is tested together with the end of the one before.
            const bool is_dull = row.size() >= chunk_bytes && is_familiar(chunk.end() - chunk_bytes);
            if (!is_dull && !look_closely(chunk)) return false;
            vertex_ += static_cast<Vertex>(chunk.size());
        }
        return true;
    }

private:
    bool is_familiar(const char* chunk) const {
        std::array<ByteLanes, chunk_bytes / sizeof(ByteLanes)> matches{};
        for (const ByteLanes symbol : familiar_) {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < matches.size(); ++i) {
                ByteLanes bytes;
                std::memcpy(&bytes, chunk + i * sizeof bytes, sizeof bytes);
                matches[i] |= bytes == symbol;
            }
        }
        ByteLanes all = matches[0];
#pragma GCC unroll 8
        for (const ByteLanes match : matches) all &= match;
        const auto words = std::bit_cast<std::array<std::int64_t, 2>>(all);
        return (words[0] & words[1]) == -1;
    }

    bool look_closely(std::string_view chunk) {
        for (Vertex i = 0; i < chunk.size(); ++i) {
            const char symbol = chunk[i];
            if (symbol < ' ' || symbol > '~') return false;
            const bool is_end = symbol == 'S' || symbol == 'G';
            if (is_end) (symbol == 'S' ? scan_.starts : scan_.goals).push_back(vertex_ + i);
            if (scan_.symbols[symbol]) continue;
            scan_.symbols[symbol] = true;
            if (!is_end) familiar_.push_back(ByteLanes{} + static_cast<std::int8_t>(symbol));
        }
        return true;
    }

    CleanScan& scan_;
    /// Each in every lane.
    std::vector<ByteLanes> familiar_;
    Vertex vertex_;
};

}  // namespace

std::optional<CleanScan> scan_clean(std::string_view text) {
    std::string_view rest = text;
    const std::size_t cols = take_line(rest).size();
    const std::size_t stride = text.size() - rest.size();
    if (cols == 0) return std::nullopt;
    const std::size_t rows = (text.size() + stride - 1) / stride;
    const std::string_view line_end = text.substr(cols, stride - cols);
    if (text.size() != rows * stride && text.size() != rows * stride - line_end.size()) return std::nullopt;
    check_grid_size(rows, cols);

    // A thread is worth starting for a megabyte.
    std::vector<CleanScan> parts(text.size() < (2U << 20) ? 1 : 2,
                                 {static_cast<int>(rows), static_cast<int>(cols), stride});
    std::atomic<bool> is_clean = true;
    for_each_part(parts.size(), [&](std::size_t part) {
        std::size_t row = rows * part / parts.size();
        RowScanner scanner(parts[part], static_cast<Vertex>(row * cols));
        for (; row < rows * (part + 1) / parts.size() && is_clean; ++row) {
            const std::string_view line = text.substr(row * stride, stride);
            if (!scanner.take(line.substr(0, cols)) || !line_end.starts_with(line.substr(cols))) is_clean = false;
        }
    });
    if (!is_clean) return std::nullopt;
    CleanScan scan = std::move(parts[0]);
    for (const CleanScan& part : std::span(parts).subspan(1)) {
        scan.symbols |= part.symbols;
        scan.starts.insert(scan.starts.end(), part.starts.begin(), part.starts.end());
        scan.goals.insert(scan.goals.end(), part.goals.begin(), part.goals.end());
    }
    return scan;
}

}  // namespace astar
