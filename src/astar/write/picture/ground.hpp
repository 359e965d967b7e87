#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "astar/model/layout.hpp"

namespace astar {

/// Of an open square that can be left only one way.
std::optional<Direction> only_way_out(const Grid& grid, Square at);

/// The colour of each square before any search: the dearer or the higher its ground, the darker.
class GroundColours {
public:
    /// What the two ends of `palette::ground_ramp` stand for.
    struct Scale {
        std::string lightest;
        std::string darkest;
    };

    GroundColours(Grid grid, const Layout& layout);

    Colour at(Square square) const;
    /// Empty where the ground is no more than plain and rough.
    const std::optional<Scale>& scale() const { return scale_; }
    /// Whether any floor was closed for being too near a wall. It has `palette::clearance`.
    bool has_clearance() const;

private:
    void make_scale(std::string_view what, Decimal least, Decimal most);
    void make_scale_of_heights();
    Colour on_scale(double value) const;

    Grid grid_;
    CostPlane heights_;
    /// The two ends of the scale, and what one of the digits of a plane is worth.
    double least_ = 0;
    double most_ = 0;
    double digit_worth_ = 1;
    /// Or a few very dear squares would leave all the others in one colour.
    bool is_logarithmic_ = false;
    std::optional<Scale> scale_;
    std::array<Colour, 256> by_code_{};
};

}  // namespace astar
