#include <algorithm>

#include "astar/read/maze/sheet.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace maze {
namespace {

constexpr int tallest_cell = 3;
constexpr std::size_t widest_cell = 8;

/// What the top line of a drawing tells of all of it.
struct Posts {
    char post = '+';
    std::size_t indent = 0;
    /// From one post to the next.
    std::size_t pitch = 0;
    std::size_t cols = 0;

    /// The column of the first post that `line` lacks, if any.
    std::optional<std::size_t> missing_in(std::string_view line) const {
        for (std::size_t at = indent; at <= indent + cols * pitch; at += pitch) {
            if (at >= line.size() || line[at] != post) return at;
        }
        return std::nullopt;
    }
};

std::optional<Posts> posts_of(std::string_view line) {
    const std::string_view drawn = trimmed(line);
    if (drawn.size() < 3 || (drawn[0] != '+' && drawn[0] != 'o')) return std::nullopt;
    const std::size_t pitch = drawn.find(drawn[0], 1);
    if (pitch < 2 || pitch > widest_cell + 1 || (drawn.size() - 1) % pitch != 0) return std::nullopt;
    const Posts posts{drawn[0], static_cast<std::size_t>(drawn.data() - line.data()), pitch,
                      (drawn.size() - 1) / pitch};
    // Two posts alone are the corners of a frame.
    if (posts.cols < 2 || posts.missing_in(line) || drawn.find('-') == std::string_view::npos) return std::nullopt;
    return posts;
}

struct Top {
    Posts posts;
    int cell_height = 1;
    /// From the top line on.
    std::string_view text;
};

/// The first line of posts that has another a cell's height below it, and bars between the two.
std::optional<Top> find_top(const Source& source) {
    const char* const reach = opening_of(source).data() + opening_of(source).size();
    for (std::string_view rest = source.text(); !rest.empty() && rest.data() < reach;) {
        const std::string_view text = rest;
        const std::optional<Posts> posts = posts_of(take_line(rest));
        std::string_view below = rest;
        bool has_bar = false;
        for (int height = 0; posts && height <= tallest_cell; ++height) {
            const std::string_view line = take_line(below);
            if (!posts->missing_in(line)) return has_bar ? std::optional(Top{*posts, height, text}) : std::nullopt;
            has_bar |= line.find('|') != std::string_view::npos;
        }
    }
    return std::nullopt;
}

class DrawingReader {
public:
    DrawingReader(const Source& source, const Top& top) : source_(source), top_(top), posts_(top.posts) {}

    Reading read() {
        take_lines();
        rows_ = static_cast<int>(lines_.size() / period());
        cols_ = static_cast<int>(posts_.cols);
        check_grid_size(lines_.size() / period(), posts_.cols);
        walls_.assign(static_cast<std::size_t>(rows_) * cols_, '\0');
        codes_.assign(walls_.size(), ' ');
        sheet_.layout.lattice = {posts_.post, static_cast<int>(posts_.pitch) - 1, top_.cell_height,
                                 static_cast<int>(posts_.pitch - 1) / 2};
        for (std::size_t line = 0; line < lines_.size(); ++line) read_line(line);

        sheet_.take_cells(rows_, cols_, std::move(codes_), std::move(walls_));
        sheet_.kind = "a drawing";
        sheet_.written_at = [this](Square at) {
            return written_.contains(index(at)) ? written_[index(at)] : lines_[0];
        };
        const std::vector<Square> sizes{{rows_, cols_},
                                        {static_cast<int>(lines_.size()), static_cast<int>(cols_ * posts_.pitch + 1)}};
        return read_sheet(source_, sheet_, read_surroundings(source_, spanning(lines_.front(), lines_.back()), sizes));
    }

private:
    std::size_t period() const { return top_.cell_height + 1; }
    std::size_t index(Square at) const { return static_cast<std::size_t>(at.row) * cols_ + at.col; }

    [[noreturn]] void refuse(std::string_view where, const std::string& cause) const {
        throw Error(
            source_.spot(where), cause,
            formatted("correct the drawing, or add --wall '{}-|' to take each character as a square", posts_.post));
    }

    void take_lines() {
        const auto is_drawn = [&](std::string_view line) {
            const std::string_view drawn = trimmed(line);
            return (drawn.starts_with('|') || drawn.ends_with('|') || drawn.starts_with({&posts_.post, 1})) &&
                   !has_word(drawn);
        };
        std::string_view rest = top_.text;
        std::size_t whole_lines = 0;
        while (!rest.empty()) {
            lines_.push_back(take_line(rest));
            if ((lines_.size() - 1) % period() != 0) continue;
            if (posts_.missing_in(lines_.back())) break;
            whole_lines = lines_.size();
        }
        const std::string_view last = lines_.back();
        const bool is_broken = lines_.size() > whole_lines && is_drawn(lines_[whole_lines]);
        if (is_broken)
            refuse(last.substr(std::min(posts_.missing_in(last).value_or(0), last.size())), "a post is missing");
        lines_.resize(whole_lines);

        const std::string_view text = source_.text();
        for (std::string_view outside :
             {text.substr(0, top_.text.data() - text.data()), text.substr(spanning(text, lines_.back()).size())}) {
            while (!outside.empty()) {
                const std::string_view line = take_line(outside);
                if (is_drawn(line))
                    refuse(trimmed(line), "this line is drawn, but is not part of the lattice of posts");
            }
        }
    }

    void read_line(std::size_t number) {
        std::string_view rest = lines_[number];
        const auto take = [&](std::size_t characters) {
            const std::string_view from = rest;
            for (; characters > 0 && !rest.empty(); --characters) rest.remove_prefix(first_character(rest).size());
            return from.substr(0, from.size() - rest.size());
        };
        const int row = static_cast<int>(number / period());
        const bool is_posts = number % period() == 0;
        if (!is_posts) mark({row, 0}, trimmed(take(posts_.indent)));
        if (is_posts && !trimmed(take(posts_.indent)).empty()) refuse(lines_[number], "this is outside the drawing");
        for (int col = 0; col <= cols_; ++col) {
            const std::string_view upright = take(1);
            if (!is_posts) read_side({row, col}, Direction::left, trimmed(upright), '|');
            if (col == cols_) break;
            const std::string_view across = take(posts_.pitch - 1);
            const std::string_view symbol = trimmed(across);
            if (is_posts) {
                read_side({row, col}, Direction::up, symbol, '-');
            } else if (!symbol.empty()) {
                if (written_.empty())
                    sheet_.layout.lattice.mark_offset = static_cast<int>(symbol.data() - across.data());
                mark({row, col}, symbol);
            }
        }
        if (is_posts && !trimmed(rest).empty()) refuse(trimmed(rest), "this is outside the drawing");
        if (!is_posts) mark({row, cols_ - 1}, trimmed(rest));
    }

    /// The upper or left side of `cell`, which may be one past the last row or column.
    void read_side(Square cell, Direction side, std::string_view drawn, char wall) {
        const Square other = cell + step_of(side);
        const bool has_cell = cell.row < rows_ && cell.col < cols_;
        const bool has_other = other.row >= 0 && other.col >= 0;
        if (drawn.empty()) return;
        if (drawn.find_first_not_of(wall) == std::string_view::npos) {
            const Direction opposite = side == Direction::up ? Direction::down : Direction::right;
            if (has_cell) walls_[index(cell)] |= static_cast<char>(side_bit(side));
            if (has_other) walls_[index(other)] |= static_cast<char>(side_bit(opposite));
        } else if (!has_cell || !has_other) {
            // A marker in a gap of the border belongs to the cell behind it.
            mark(has_cell ? cell : other, drawn);
        } else if (drawn.find_first_not_of("*.") != std::string_view::npos) {
            refuse(drawn, formatted("'{}' stands where there can only be a wall or a gap", drawn));
        }
    }

    void mark(Square cell, std::string_view symbol) {
        if (symbol.empty()) return;
        if (symbol.find_first_not_of(first_character(symbol)) == std::string_view::npos && !number_in(symbol)) {
            symbol = first_character(symbol);
        }
        if (symbol.find_first_of("|-+") != std::string_view::npos)
            refuse(symbol, "this wall is not in line with the posts");
        char& code = codes_[index(cell)];
        const char marked = coder_.code_of(symbol);
        if (code != ' ' && code != '*' && marked == '*') return;
        if (code != ' ' && code != '*' && code != marked) refuse(symbol, "this cell has two symbols");
        code = marked;
        written_[index(cell)] = symbol;
    }

    const Source& source_;
    const Top& top_;
    const Posts& posts_;
    std::vector<std::string_view> lines_;
    int rows_ = 0;
    int cols_ = 0;
    std::string walls_;
    std::string codes_;
    std::unordered_map<std::size_t, std::string_view> written_;
    Sheet sheet_;
    Coder coder_{source_, sheet_};
};

Verdict recognise_drawing(const Source& source) {
    // Naming the walls says that they are squares.
    return !source.options.wall && find_top(source) ? Verdict::yes : Verdict::no;
}

Reading read_drawing(const Source& source) {
    if (const std::optional<Top> top = find_top(source)) return DrawingReader(source, *top).read();
    throw Error(formatted("{} has no lattice of posts", source.options.file_name),
                "draw lines such as +--+--+ with | between them, or name the walls with --wall instead of --from");
}

}  // namespace
}  // namespace maze

const Format drawing_format{"drawing", "a drawing of walls", maze::recognise_drawing, maze::read_drawing};

}  // namespace astar
