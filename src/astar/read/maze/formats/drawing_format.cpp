#include <algorithm>

#include "astar/read/maze/formats/lattice.hpp"
#include "astar/read/maze/rows/block.hpp"
#include "astar/read/maze/symbol_grid.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace maze {
namespace {

/// The flag that takes each character of a drawing as a square.
std::string flag_for_squares(const DrawnLattice& lattice) {
    std::string strokes(lattice.post == 0 ? 0 : 1, lattice.post);
    for (const std::string_view character : Splitting{}.split(lattice.text.substr(0, 1 << 16))) {
        if ((stroke_of(character) > ' ' || character == "=") && !is_among(character, strokes)) strokes += character;
    }
    return "--wall=" + shell_word(strokes);
}

class DrawingReader {
public:
    DrawingReader(const Source& source, const DrawnLattice& lattice)
        : source_(source), lattice_(lattice), coder_(source) {}

    Reading read() {
        take_lines();
        check_grid_size(lines_.size() / lattice_.period, lattice_.cols);
        size_ = {static_cast<int>((lines_.size() - 1) / lattice_.period), static_cast<int>(lattice_.cols)};
        walls_.assign(size_.row * lattice_.cols, '\0');
        codes_.assign(walls_.size(), ' ');
        for (std::size_t line = 0; line < lines_.size(); ++line) read_line(line);

        // Lines between all the squares of a printed table are no walls.
        const auto is_terrain = [&](char code) { return code != ' ' && !is_marker(coder_.text_of(code)); };
        const bool is_table =
            walls_.find_first_not_of('\x0F') >= walls_.size() && std::ranges::any_of(codes_, is_terrain);
        SymbolGrid maze = walled_cells(size_, std::move(codes_), is_table ? "" : std::move(walls_), coder_);
        ask_if_cut_short(source_, maze.squares, lines_.back(), "drawing");
        maze.kind = is_table ? "a ruled table" : "a drawing";
        maze.written_at = [this](Square at) { return written_.contains(index(at)) ? written_[index(at)] : lines_[0]; };
        if (is_table) maze.layout.separator = "|";
        if (!lattice_.is_underscored) {
            const bool has_blank_corner = lines_[0].find_first_not_of(' ') > lattice_.indent;
            const char post = lattice_.post != 0 ? lattice_.post : has_blank_corner ? ' ' : '+';
            maze.layout.lattice = {post, static_cast<int>(lattice_.pitch) - 1, static_cast<int>(lattice_.period) - 1,
                                   mark_offset_};
        }
        const Square characters{static_cast<int>(lines_.size()), static_cast<int>(lattice_.cols * lattice_.pitch + 1)};
        maze.surroundings = read_surroundings(source_, spanning(top_line(), lines_.back()), {size_, characters});
        return read_symbols(source_, maze);
    }

private:
    std::size_t index(Square at) const { return at.row * lattice_.cols + at.col; }

    /// Above numbered rows, a line of numbers labels the columns.
    std::string_view top_line() const {
        const std::string_view above = line_above(source_, lines_.front());
        return has_labels_ && numbers_in(above, lattice_.cols + 1).size() == lattice_.cols ? above : lines_.front();
    }

    [[noreturn]] void refuse(std::string_view where, const std::string& cause) const {
        throw Error(
            source_.spot(where), cause,
            formatted("correct the drawing, or add {} to take each character as a square", flag_for_squares(lattice_)));
    }

    bool has_level_wall(std::string_view line) const {
        return std::ranges::any_of(Splitting{}.split(line),
                                   [&](std::string_view character) { return is_level(character); });
    }
    bool is_level(std::string_view character) const {
        return stroke_of(character) == (lattice_.is_underscored ? '_' : '-') ||
               (lattice_.post != 0 && character == "=");
    }

    /// Beside underscores, a cell may hold a symbol too.
    bool is_level_wall(std::string_view side, bool may_hold_symbol) const {
        if (side.find_first_not_of(lattice_.is_underscored ? '_' : '-') >= side.size()) return !side.empty();
        if (may_hold_symbol) return has_level_wall(side);
        return std::ranges::all_of(Splitting{}.split(side), [&](std::string_view stroke) { return is_level(stroke); });
    }

    /// Up to the last line that can be a line of corners.
    void take_lines() {
        std::size_t whole_lines = 0;
        for (std::string_view rest = lattice_.text; !rest.empty();) {
            const std::string_view line = lines_.emplace_back(take_line(rest));
            if ((lines_.size() - 1) % lattice_.period != 0) continue;
            if (lattice_.missing_post(line) || (lattice_.post == 0 && has_word(line))) break;
            if (lattice_.post != 0 || has_level_wall(line)) whole_lines = lines_.size();
            if (whole_lines == lines_.size() && lattice_.post == 0 && whole_lines > 1 &&
                !is_drawn(rest.substr(0, rest.find('\n')), 0))
                break;
        }
        const std::string_view last = lines_.back();
        if (lines_.size() > whole_lines && is_drawn(lines_[whole_lines], lattice_.post)) {
            refuse(last.substr(std::min(lattice_.missing_post(last).value_or(0), last.size())),
                   lattice_.post != 0 ? "a post is missing" : "the drawing has no wall below this line");
        }
        lines_.resize(whole_lines);
        const std::string_view text = source_.text();
        for (std::string_view outside :
             {std::string_view(text.begin(), lattice_.text.begin()), {lines_.back().end(), text.end()}}) {
            while (!outside.empty()) {
                const std::string_view line = take_line(outside);
                if (is_drawn(line, lattice_.post))
                    refuse(trimmed(line), "this line is drawn, but is not part of the maze");
            }
        }
    }

    void read_line(std::size_t number) {
        std::string_view rest = lines_[number];
        const auto take = [&](std::size_t characters) {
            const std::string_view from = rest;
            for (; characters > 0 && !rest.empty(); --characters)
                rest.remove_prefix(rest[0] > 0 ? 1 : first_character(rest).size());
            return from.substr(0, from.size() - rest.size());
        };
        const bool has_corners = number % lattice_.period == 0;
        const bool has_cells = number > 0 && (!has_corners || lattice_.is_underscored);
        const int row = static_cast<int>((number + lattice_.period - 1) / lattice_.period) - 1;
        const auto read_margin = [&](std::string_view margin, int col) {
            if (!has_cells && !margin.empty()) refuse(margin, "this is outside the drawing");
            mark({row, col}, margin);
        };
        const std::string_view left = trimmed(take(lattice_.indent));
        const bool is_label = has_cells && parse_whole(left);
        has_labels_ |= is_label;
        if (!is_label) read_margin(left, 0);
        for (int col = 0; col <= size_.col; ++col) {
            const std::string_view upright = take(1);
            const bool is_gap = stroke_of(upright) == ' ' || (lattice_.is_underscored && is_among(upright, "_."));
            if (has_cells && !is_gap) read_side({row, col}, Direction::left, upright, stroke_of(upright) == '|');
            if (col == size_.col) break;
            const std::string_view across = take(lattice_.pitch - 1);
            std::string_view symbol = trimmed(across);
            const bool is_wall = has_corners && is_level_wall(symbol, has_cells);
            if (has_corners && (is_wall || !has_cells)) read_side({row + 1, col}, Direction::up, symbol, is_wall);
            if (!has_cells) continue;
            while (lattice_.is_underscored && symbol.starts_with('_')) symbol.remove_prefix(1);
            while (lattice_.is_underscored && symbol.ends_with('_')) symbol.remove_suffix(1);
            if (written_.empty() && !symbol.empty()) mark_offset_ = static_cast<int>(symbol.data() - across.data());
            mark({row, col}, symbol);
        }
        read_margin(trimmed(rest), size_.col - 1);
    }

    /// The upper or left side of `cell`, which may be one past the last row or column.
    void read_side(Square cell, Direction side, std::string_view drawn, bool is_wall) {
        const Square other = cell + step_of(side);
        const bool has_cell = cell.row < size_.row && cell.col < size_.col;
        const bool has_other = other.row >= 0 && other.col >= 0;
        if (is_wall) {
            if (has_cell) walls_[index(cell)] |= static_cast<char>(side_bit(side));
            if (has_other) walls_[index(other)] |= static_cast<char>(side_bit(opposite(side)));
        } else if (!has_cell || !has_other) {
            // A marker in a gap of the border belongs to the cell behind it.
            mark(has_cell ? cell : other, drawn);
        } else if (drawn.find_first_not_of("*.") < drawn.size()) {
            refuse(drawn, formatted("'{}' stands where there can only be a wall or a gap", printable(drawn)));
        }
    }

    void mark(Square cell, std::string_view symbol) {
        if (symbol.empty()) return;
        if (symbol.find_first_not_of(first_character(symbol)) >= symbol.size() && !number_in(symbol))
            symbol = first_character(symbol);
        if (symbol.find_first_of("|-+") < symbol.size() && !number_in(symbol))
            refuse(symbol, "this wall is not in line with the others");
        char& code = codes_[index(cell)];
        const char marked = coder_.code_of(symbol);
        if (code != ' ' && (marked == '*' || marked == ' ')) return;
        if (code != ' ' && code != '*' && code != marked) refuse(symbol, "this cell has two symbols");
        code = marked;
        written_[index(cell)] = symbol;
    }

    const Source& source_;
    const DrawnLattice& lattice_;
    SymbolCoder coder_;
    Pieces lines_;
    Square size_;
    std::string walls_;
    std::string codes_;
    std::unordered_map<std::size_t, std::string_view> written_;
    bool has_labels_ = false;
    int mark_offset_ = static_cast<int>(lattice_.pitch - 1) / 2;
};

Verdict recognise_drawing(const Source& source) {
    // Naming the strokes as walls says that they are squares.
    const auto is_stroke = [](std::string_view character) { return stroke_of(character) > ' '; };
    const std::string named = source.options.wall.value_or("");
    if (!number_in(named) && std::ranges::any_of(Splitting{}.split(named), is_stroke)) return Verdict::no;
    return find_lattice(source) ? Verdict::yes : Verdict::no;
}

Reading read_drawing(const Source& source) {
    const std::optional<DrawnLattice> lattice = find_lattice(source);
    if (!lattice) {
        throw Error(formatted("{} has no walls that keep to a lattice", source.options.file_name),
                    "draw lines such as +--+--+ with | between them, or name the walls with --wall instead of --from");
    }
    if (!lattice->is_certain && !source.options.from) {
        throw Error::question(
            source.spot(lattice->text), "these walls could lie between cells, or be squares themselves",
            formatted("add --from drawing if they lie between cells\nor {} if each character is a square",
                      flag_for_squares(*lattice)));
    }
    return DrawingReader(source, *lattice).read();
}

}  // namespace
}  // namespace maze

const Format drawing_format{"drawing", "a drawing of walls", maze::recognise_drawing, maze::read_drawing};

}  // namespace astar
