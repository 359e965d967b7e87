#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "astar/model/bytes.hpp"
#include "astar/model/vertex.hpp"

namespace astar {

/// A file that is nothing but equal rows of printable ASCII, so that a grid can be a view of it.
struct CleanScan {
    int rows = 0;
    int cols = 0;
    std::size_t stride = 0;
    /// The symbols that occur in the rows.
    std::bitset<128> symbols;
    /// Where `S` and `G` are, ascending.
    std::vector<Vertex> starts;
    std::vector<Vertex> goals;
};

/// One quick pass. Empty unless every line ends alike (LF or CRLF; the last may lack it) and is as long as the first.
std::optional<CleanScan> scan_clean(std::string_view text);

}  // namespace astar
