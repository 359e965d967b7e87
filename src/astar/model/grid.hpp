#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "astar/model/bytes.hpp"
#include "astar/model/decimal.hpp"
#include "astar/model/vertex.hpp"

namespace astar {

struct Square {
    int row = 0;
    int col = 0;

    friend constexpr bool operator==(Square, Square) = default;
    friend constexpr Square operator+(Square at, Square step) { return {at.row + step.row, at.col + step.col}; }
    friend constexpr Square operator-(Square to, Square from) { return {to.row - from.row, to.col - from.col}; }
};

/// The diagonals are in the order in which they are tried.
enum class Direction : std::uint8_t { up, down, left, right, up_left, up_right, down_left, down_right };

inline constexpr std::array<Square, 8> direction_steps{
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

constexpr Square step_of(Direction direction) { return direction_steps[static_cast<std::size_t>(direction)]; }

constexpr Direction opposite(Direction direction) {
    const auto index = static_cast<unsigned>(direction);
    return static_cast<Direction>(index ^ (index < 4 ? 1U : 3U));
}

/// A set of directions, as `side_bit`s.
using Directions = std::uint8_t;

constexpr Directions side_bit(Direction side) { return static_cast<Directions>(1U << static_cast<unsigned>(side)); }

/// What one code of a grid means.
struct Terrain {
    /// As the user wrote it. Empty for a code that the grid does not use.
    std::string symbol;
    /// The price of entering. A wall has none.
    std::optional<Decimal> cost;

    bool is_used() const { return !symbol.empty(); }
    bool is_open() const { return cost.has_value(); }
};

/// Indexed by code. An ASCII symbol is its own code. Exactly the codes that occur in the grid are used.
using Legend = std::array<Terrain, 256>;

/// The native legend, reduced to the symbols that occur in `squares`.
Legend native_legend(std::string_view squares);

/// A cost for every square, for maps with more values than a legend has codes.
struct CostPlane {
    /// By vertex. A cost is its digits / 10^`decimals`, from 0 to `Decimal::largest_whole`. Those of walls are ignored.
    std::shared_ptr<const std::int64_t[]> digits;
    int decimals = 0;
};

/// A maze: one code for each square, and what the codes mean. Immutable, and cheap to copy.
class Grid {
public:
    /// Row r is the `cols` bytes of `codes` from r × `stride`; what lies between rows, such as a line end, is ignored.
    /// `thin_walls` is empty, or has a byte of `side_bit`s for each vertex; both cells beside a wall must have it.
    Grid(int rows, int cols, Bytes codes, std::size_t stride, Legend legend, Bytes thin_walls = {});

    int rows() const { return rows_; }
    int cols() const { return cols_; }
    Vertex size() const { return static_cast<Vertex>(rows_) * static_cast<Vertex>(cols_); }
    std::size_t stride() const { return stride_; }
    const Bytes& codes() const { return codes_; }
    const Legend& legend() const { return *legend_; }
    const Bytes& thin_walls() const { return thin_walls_; }
    bool has_thin_walls() const { return !thin_walls_.view().empty(); }

    bool contains(Square at) const { return at.row >= 0 && at.row < rows_ && at.col >= 0 && at.col < cols_; }
    Vertex vertex(Square at) const { return static_cast<Vertex>(at.row * cols_ + at.col); }
    Square square(Vertex vertex) const { return {static_cast<int>(vertex) / cols_, static_cast<int>(vertex) % cols_}; }

    std::string_view row(int row) const {
        return {codes_.view().data() + static_cast<std::size_t>(row) * stride_, static_cast<std::size_t>(cols_)};
    }
    std::uint8_t code(Square at) const { return static_cast<std::uint8_t>(row(at.row).data()[at.col]); }
    const Terrain& terrain(Square at) const { return (*legend_)[code(at)]; }
    /// False off the maze too.
    bool is_open(Square at) const { return contains(at) && terrain(at).is_open(); }
    bool has_thin_wall(Square at, Direction side) const {
        return has_thin_walls() && (static_cast<std::uint8_t>(thin_walls_.view()[vertex(at)]) & side_bit(side)) != 0;
    }

    /// With a plane of costs, the legend says only which squares are open.
    bool has_cost_plane() const { return cost_plane_.digits != nullptr; }
    const CostPlane& cost_plane() const { return cost_plane_; }
    /// The price of entering an open square.
    Decimal cost(Square at) const {
        return has_cost_plane() ? Decimal(cost_plane_.digits[vertex(at)], cost_plane_.decimals) : *terrain(at).cost;
    }

    /// The ways in which a square can't be left, though it may be entered from there: one-way squares and cliffs.
    bool has_barred_exits() const { return !barred_exits_.view().empty(); }
    Directions barred_exits(Square at) const {
        return has_barred_exits() ? static_cast<Directions>(barred_exits_.view()[vertex(at)]) : 0;
    }

    /// The least and the greatest entry cost of an open square; 1 if there is none.
    Decimal cheapest() const { return cheapest_; }
    Decimal dearest() const { return dearest_; }

    /// Each of these keeps all that it does not replace.
    Grid with_legend(Legend legend) const { return with_codes(codes_, stride_, std::move(legend)); }
    Grid with_codes(Bytes codes, std::size_t stride, Legend legend) const;
    Grid with_cost_plane(CostPlane plane) const;
    /// `barred` has `Directions` for each vertex.
    Grid with_barred_exits(Bytes barred) const;

private:
    void check_planes() const;
    void find_range_of_costs();

    int rows_;
    int cols_;
    Bytes codes_;
    std::size_t stride_;
    std::shared_ptr<const Legend> legend_;
    Bytes thin_walls_;
    CostPlane cost_plane_;
    Bytes barred_exits_;
    Decimal cheapest_;
    Decimal dearest_;
};

/// Throws unless a maze of this size is within the limit. Call it before allocating one.
void check_grid_size(std::uint64_t rows, std::uint64_t cols);

}  // namespace astar
