#pragma once

#include "astar/read/format.hpp"

namespace astar::graph {

/// Reads the weights, or the estimates, of one file.
class Amounts {
public:
    enum class Kind { weight, estimate };

    Amounts(const Source& source, Kind kind) : source_(source), kind_(kind) {}

    /// `text` is a view of the file. Throws unless it is a number of at least 0.
    Decimal read(std::string_view text);
    /// Says what was rounded, if anything was.

private:
    Decimal read_unusual(std::string_view text);
    std::string with_decimal_point(std::string_view text) const;
    std::string_view noun() const { return kind_ == Kind::weight ? "weight" : "estimate"; }

    const Source& source_;
    Kind kind_;
};

}  // namespace astar::graph
