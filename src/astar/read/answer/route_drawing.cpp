#include "astar/read/answer/route_drawing.hpp"

#include <algorithm>
#include <utility>

#include "astar/read/maze/splitting.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

using Glyphs = std::vector<std::string_view>;

/// How the squares of a row are set out in a line. `as_maze` is with the separator of the maze's own file.
enum class Spacing { packed, boxed, separated, as_maze, between_posts };

/// Runs of lines with the maze's shape that are compared with it, so that time stays in step with the input.
constexpr int most_candidates = 64;

/// Without colour codes, emoji selectors and trailing blanks.
Glyphs glyphs_of(std::string_view line) {
    Glyphs glyphs;
    while (!line.empty()) {
        if (line.starts_with("\x1b[")) {
            line.remove_prefix(std::min(line.find('m'), line.size() - 1) + 1);
            continue;
        }
        const std::string_view glyph = first_character(line);
        line.remove_prefix(glyph.size());
        if (glyph != "\uFE0F") glyphs.push_back(glyph);
    }
    while (!glyphs.empty() && trimmed(glyphs.back()).empty()) glyphs.pop_back();
    return glyphs;
}

Glyphs split_by(const maze::Splitting& splitting, std::string_view line) {
    Glyphs squares;
    splitting.split(line, squares);
    std::replace(squares.begin(), squares.end(), std::string_view(), std::string_view(" "));
    return squares;
}

class DrawingFinder {
public:
    DrawingFinder(std::string_view text, const Grid& grid, const Layout& layout) : grid_(grid), layout_(layout) {
        while (!text.empty()) lines_.push_back(take_line(text));
    }

    Drawings find() {
        if (std::ssize(lines_) < grid_.rows()) return {};
        for (const Spacing spacing :
             {Spacing::packed, Spacing::boxed, Spacing::separated, Spacing::as_maze, Spacing::between_posts}) {
            const std::size_t pitch = spacing == Spacing::between_posts ? layout_.lattice.cell_height + 1 : 1;
            for (std::size_t first = 0; first < pitch; ++first) {
                int rows = 0;
                int candidates = 0;
                for (std::size_t line = first; line < lines_.size() && candidates < most_candidates; line += pitch) {
                    rows = std::ssize(squares_in(line, spacing)) == grid_.cols() ? rows + 1 : 0;
                    if (rows < grid_.rows()) continue;
                    weigh(line - pitch * (grid_.rows() - 1), pitch, spacing);
                    ++candidates;
                }
            }
        }
        return distinct_drawings();
    }

private:
    /// Lines with the shape of the maze.
    struct Window {
        std::size_t first_line = 0;
        std::size_t last_line = 0;
        /// Squares that are as in the maze.
        std::size_t alike = 0;
        DrawnRoute drawn{};

        std::size_t fitting() const { return alike + drawn.marks.size(); }
    };

    Drawings distinct_drawings() {
        std::stable_sort(windows_.begin(), windows_.end(), [](const Window& one, const Window& other) {
            return std::pair(one.fitting(), one.drawn.marks.size()) >
                   std::pair(other.fitting(), other.drawn.marks.size());
        });
        Drawings found;
        std::vector<bool> is_taken(lines_.size());
        for (Window& window : windows_) {
            if (is_taken[window.first_line] || is_taken[window.last_line]) continue;
            std::fill(is_taken.begin() + window.first_line, is_taken.begin() + window.last_line + 1, true);
            if (4 * window.fitting() >= 3 * std::size_t{grid_.size()}) {
                found.texts.emplace_back(lines_[window.first_line].begin(), lines_[window.last_line].end());
            }
            found.routes.push_back(std::move(window.drawn));
        }
        // Of a maze printed before, during and after solving, the last counts.
        std::stable_sort(found.routes.begin(), found.routes.end(), [](const DrawnRoute& one, const DrawnRoute& other) {
            return one.marks.size() > other.marks.size();
        });
        return found;
    }

    /// A glyph for each square of the line.
    Glyphs squares_in(std::size_t line, Spacing spacing) const {
        if (spacing == Spacing::between_posts) return cells_between_posts(line);
        if (spacing == Spacing::as_maze) return split_as_maze(lines_[line]);
        if (spacing == Spacing::boxed) return split_by({maze::Splitting::Kind::bars, '|'}, lines_[line]);
        Glyphs glyphs = glyphs_of(lines_[line]);
        if (spacing == Spacing::packed) return padded_with_floor(std::move(glyphs));
        constexpr std::string_view separators = " \t,;\"'[]{}";
        std::erase_if(glyphs, [&](std::string_view glyph) { return separators.find(glyph) != std::string_view::npos; });
        return glyphs;
    }

    /// Editors strip trailing blanks.
    Glyphs padded_with_floor(Glyphs glyphs) const {
        if (layout_.floor_mark == " " && std::ssize(glyphs) < grid_.cols()) glyphs.resize(grid_.cols(), " ");
        return glyphs;
    }

    Glyphs split_as_maze(std::string_view line) const {
        using Kind = maze::Splitting::Kind;
        const std::string& separator = layout_.separator;
        if (separator.empty()) return {};
        if (separator[0] != ' ') return padded_with_floor(split_by({Kind::fields, separator[0]}, line));
        if (layout_.floor_mark != " ") return split_by({Kind::words}, line);
        line = line.substr(0, line.find_last_not_of(' ') + 1);
        return padded_with_floor(split_by({Kind::characters, ' ', separator.size() + 1}, line));
    }

    /// In a drawing with walls between its cells, the posts of the line above show where the cells are.
    Glyphs cells_between_posts(std::size_t line) const {
        if (!grid_.has_thin_walls() || line == 0) return {};
        const Glyphs above = glyphs_of(lines_[line - 1]);
        const auto post = std::find_if(above.begin(), above.end(), [](std::string_view glyph) { return glyph != " "; });
        if (post == above.end() || (*post != "+" && *post != "o")) return {};
        const auto indent = static_cast<std::size_t>(post - above.begin());
        const auto width = static_cast<std::size_t>(std::find(post + 1, above.end(), *post) - post);
        if (above.size() != indent + width * grid_.cols() + 1) return {};

        Glyphs cells(grid_.cols(), layout_.floor_mark);
        for (const std::size_t end = std::min(line + layout_.lattice.cell_height, lines_.size()); line < end; ++line) {
            const Glyphs glyphs = glyphs_of(lines_[line]);
            for (std::size_t at = indent; at < std::min(glyphs.size(), above.size() - 1); ++at) {
                if ((at - indent) % width != 0 && glyphs[at] == layout_.route_mark) {
                    cells[(at - indent) / width] = glyphs[at];
                }
            }
        }
        return cells;
    }

    void weigh(std::size_t first_line, std::size_t pitch, Spacing spacing) {
        DrawnRoute drawn;
        std::size_t alike = 0;
        for (Square at; at.row < grid_.rows(); ++at.row) {
            const Glyphs squares = squares_in(first_line + pitch * at.row, spacing);
            for (at.col = 0; at.col < grid_.cols(); ++at.col) {
                const std::string_view glyph = squares[at.col];
                const bool is_floor = spacing != Spacing::packed && (glyph == " " || glyph == layout_.floor_mark);
                if (glyph == layout_.route_mark) drawn.marks.push_back(at);
                alike += glyph == grid_.terrain(at).symbol || (is_floor && grid_.is_open(at)) || glyph == "⦿";
            }
        }
        if (drawn.marks.empty() && 2 * alike < grid_.size()) return;
        windows_.push_back({first_line, first_line + pitch * (grid_.rows() - 1), alike, std::move(drawn)});
    }

    const Grid& grid_;
    const Layout& layout_;
    std::vector<std::string_view> lines_;
    std::vector<Window> windows_;
};

}  // namespace

Drawings find_drawings(std::string_view text, const Grid& grid, const Layout& layout) {
    return DrawingFinder(text, grid, layout).find();
}

}  // namespace astar
