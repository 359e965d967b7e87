#include <algorithm>
#include <array>
#include <vector>

#include "astar/generate/kinds.hpp"

namespace astar {
namespace {

/// Cells on every second row and column of a canvas, with a wall or a passage between neighbours.
class CorridorPlan {
public:
    CorridorPlan(Canvas& canvas, Dice& dice)
        : canvas_(canvas), dice_(dice), rows_((canvas.rows + 1) / 2), cols_((canvas.cols + 1) / 2) {}

    /// Depth first: long winding corridors.
    void backtrack() {
        std::vector<Square> trail{open_any_cell()};
        while (!trail.empty()) {
            const Square cell = trail.back();
            const Neighbours fresh = neighbours(cell, [&](Square next) { return !is_open(next); });
            if (fresh.count == 0) {
                trail.pop_back();
            } else {
                trail.push_back(pick(fresh));
                join(cell, trail.back());
            }
        }
    }

    /// Outwards from one cell, at a random place on the rim: many short dead ends.
    void prim() {
        std::vector<Square> rim;
        std::vector<bool> listed(cell_count());
        const auto widen_rim = [&](Square cell) {
            const Neighbours fresh = neighbours(cell, [&](Square at) { return !is_open(at) && !listed[index(at)]; });
            for (int i = 0; i < fresh.count; ++i) {
                listed[index(fresh.cells[i])] = true;
                rim.push_back(fresh.cells[i]);
            }
        };
        widen_rim(open_any_cell());
        while (!rim.empty()) {
            std::swap(rim[dice_.below(rim.size())], rim.back());
            const Square cell = rim.back();
            rim.pop_back();
            join(cell, pick(neighbours(cell, [&](Square next) { return is_open(next); })));
            widen_rim(cell);
        }
    }

    /// Loop-erased random walks: every tree is equally likely. A walk takes quadratic time to cross a long thin
    /// maze, so such a maze is grown a section at a time.
    void wilson() {
        const int breadth = std::min(rows_, cols_);
        const int section = 16 * breadth;
        std::vector<Square> way_out(cell_count());
        canvas_[square({breadth / 2, breadth / 2})] = Canvas::floor;
        for (int along = 0; along < std::max(rows_, cols_); ++along) {
            const int reach = (along / section + 1) * section;
            const auto in_reach = [&](Square cell) { return cell.row < reach && cell.col < reach; };
            for (int across = 0; across < breadth; ++across) {
                const Square first = rows_ < cols_ ? Square{across, along} : Square{along, across};
                // Keeping only the last way out of each cell erases the loops.
                for (Square cell = first; !is_open(cell); cell = way_out[index(cell)]) {
                    way_out[index(cell)] = pick(neighbours(cell, in_reach));
                }
                for (Square cell = first; !is_open(cell); cell = way_out[index(cell)]) {
                    canvas_[square(cell)] = canvas_[cell + way_out[index(cell)]] = Canvas::floor;
                }
            }
        }
    }

    /// Opens a second way out of each dead end, with the given probability.
    void braid(Decimal probability) {
        for (int row = 0; row < rows_; ++row) {
            for (int col = 0; col < cols_; ++col) {
                const Square cell{row, col};
                const auto is_joined = [&](Square next) { return canvas_[cell + next] == Canvas::floor; };
                if (neighbours(cell, is_joined).count != 1 || !dice_.chance(probability)) continue;
                const Neighbours walled_off = neighbours(cell, [&](Square next) { return !is_joined(next); });
                if (walled_off.count > 0) join(cell, pick(walled_off));
            }
        }
    }

private:
    struct Neighbours {
        std::array<Square, 4> cells;
        int count = 0;
    };

    /// The square between two neighbours is likewise the sum of their coordinates.
    static Square square(Square cell) { return cell + cell; }
    std::size_t cell_count() const { return index({rows_, 0}); }
    std::size_t index(Square cell) const { return static_cast<std::size_t>(cell.row) * cols_ + cell.col; }
    bool is_open(Square cell) const { return canvas_[square(cell)] == Canvas::floor; }
    void join(Square one, Square other) {
        canvas_[square(one)] = canvas_[one + other] = canvas_[square(other)] = Canvas::floor;
    }

    template <typename Predicate>
    Neighbours neighbours(Square cell, Predicate wanted) const {
        Neighbours found;
        for (const Direction side : {Direction::up, Direction::down, Direction::left, Direction::right}) {
            const Square next = cell + step_of(side);
            if (canvas_.contains(square(next)) && wanted(next)) found.cells[found.count++] = next;
        }
        return found;
    }

    Square pick(const Neighbours& among) { return among.cells[dice_.below(among.count)]; }

    Square open_any_cell() {
        const int row = dice_.below(rows_);
        const Square cell{row, dice_.below(cols_)};
        canvas_[square(cell)] = Canvas::floor;
        return cell;
    }

    Canvas& canvas_;
    Dice& dice_;
    int rows_;
    int cols_;
};

/// The cells of an even size stop one square short of the edge. Doubling the last wall takes them there.
void stretch_to_edges(Canvas& canvas) {
    const auto stretch = [&](Square last, Square step) {
        canvas[last] = canvas[last - step];
        canvas[last - step] = canvas[last - step - step];
    };
    if (canvas.cols % 2 == 0 && canvas.cols > 2) {
        for (int row = 0; row < canvas.rows; ++row) stretch({row, canvas.cols - 1}, {0, 1});
    }
    if (canvas.rows % 2 == 0 && canvas.rows > 2) {
        for (int col = 0; col < canvas.cols; ++col) stretch({canvas.rows - 1, col}, {1, 0});
    }
}

}  // namespace

Canvas carve_corridors(const Recipe& recipe, Dice& dice) {
    Canvas canvas(recipe.rows, recipe.cols, Canvas::wall);
    CorridorPlan lattice(canvas, dice);
    if (recipe.kind == MazeKind::backtracker) lattice.backtrack();
    if (recipe.kind == MazeKind::prim) lattice.prim();
    if (recipe.kind == MazeKind::wilson) lattice.wilson();
    if (recipe.braid > Decimal{}) lattice.braid(recipe.braid);
    stretch_to_edges(canvas);
    return canvas;
}

}  // namespace astar
