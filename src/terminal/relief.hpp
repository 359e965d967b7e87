#pragma once

#include <memory>
#include <optional>
#include <string>

#include "astar/model/problem.hpp"
#include "astar/write/picture/ground.hpp"
#include "terminal/frame.hpp"

namespace astar::terminal {

/// How the ground of a maze looks. A raster is graded by its heights if it has any, and otherwise by its costs.
class Relief {
public:
    /// A graph has no ground, and nothing but `scale` may be asked of it.
    Relief(const Problem& problem, const CostPlane& heights);

    /// Empty unless the ground is graded.
    const std::optional<GroundColours::Scale>& scale() const { return scale_; }

    /// Of an open square.
    Paint paint(Square at) const;
    /// What stays in sight when a search passes over the square: an arrow, a cost or `~`. Often a blank.
    char mark(Square at) const;
    std::string describe(Square at) const;

private:
    std::unique_ptr<const Grid> grid_;
    CostPlane heights_;
    std::unique_ptr<const GroundColours> colours_;
    std::optional<GroundColours::Scale> scale_;
};

}  // namespace astar::terminal
