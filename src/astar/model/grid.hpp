#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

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

constexpr Square step_of(Direction direction) {
    constexpr std::array<Square, 8> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
    return steps[static_cast<std::size_t>(direction)];
}

/// The bit that stands for one of the four sides of a cell in `Grid::thin_walls`.
constexpr std::uint8_t side_bit(Direction side) { return static_cast<std::uint8_t>(1U << static_cast<unsigned>(side)); }

/// What one code of a grid means.
struct Terrain {
    /// As the user wrote it. Empty for a code that the grid does not use.
    std::string symbol;
    /// The price of entering; zero for a wall.
    Decimal cost;

    bool is_used() const { return !symbol.empty(); }
    bool is_open() const { return cost.millionths > 0; }
};

/// Indexed by code. An ASCII symbol is its own code. Exactly the codes that occur in the grid are used.
using Legend = std::array<Terrain, 256>;

/// The native legend, reduced to the symbols that occur in `squares`.
Legend native_legend(std::string_view squares);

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

    /// The least and the greatest entry cost of an open square; 1 if there is none.
    Decimal cheapest() const;
    Decimal dearest() const;

    Grid with_legend(Legend legend) const { return {rows_, cols_, codes_, stride_, std::move(legend), thin_walls_}; }

private:
    int rows_;
    int cols_;
    Bytes codes_;
    std::size_t stride_;
    std::shared_ptr<const Legend> legend_;
    Bytes thin_walls_;
};

/// Throws unless a maze of this size is within the limit. Call it before allocating one.
void check_grid_size(std::uint64_t rows, std::uint64_t cols);

}  // namespace astar
