#include <algorithm>

#include "astar/read/maze/rows/block.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/read/syntax/literal.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

/// A string, also alone in a list, or a list of anything but lists and pairs with keys.
std::optional<Literal> as_row(Literal item) {
    if (item.has_key() || item.kind == Literal::Kind::word) return std::nullopt;
    if (item.is_list()) {
        // Its beginning tells, and the rest may be long.
        const std::size_t comma = item.text.find(',', 64);
        const std::vector<Literal> cells = Literal{item.kind, item.text.substr(0, comma)}.items();
        const bool is_nested =
            is_among(item.text.substr(std::min(item.text.find_first_not_of(" \t\r\n"), item.text.size()), 1), "[{(");
        if (cells.empty() || is_nested || cells[0].has_key() || cells[0].is_list()) return std::nullopt;
        if (comma >= item.text.size() && cells.size() == 1 && cells[0].kind == Literal::Kind::string) item = cells[0];
    }
    if (!item.is_list() && item.text.ends_with("\\n")) item.text.remove_suffix(2);
    return item;
}

/// Programs also list moves, routes, symbols and messages.
bool could_be_maze(const std::vector<Literal>& rows) {
    const auto is_as_long = [&](const Literal& row) { return row.text.size() == rows[0].text.size(); };
    const bool is_even =
        std::ranges::all_of(rows, is_as_long) &&
        (rows.size() > 1 || std::ranges::none_of(rows[0].text, [](char c) { return c >= 'a' && c <= 'z'; }));
    const auto is_other = [&](const Literal& row) {
        const std::string_view text = row.text;
        if (!row.is_list())
            return text.size() < 2 || (!is_even && has_word(text) && text.find_first_of("#%~") >= text.size());
        const bool is_pair = text.size() < 64 && row.items().size() == 2;
        return text.size() < 2 ||
               (is_pair && (row.written()[0] == '(' || text.find_first_of("-23456789") < text.size()));
    };
    return 2 * std::ranges::count_if(rows, is_other) < std::ssize(rows);
}

class LiteralSearch {
public:
    explicit LiteralSearch(const Source& source) : source_(source) {}

    std::optional<RowBlock> run() {
        std::string_view rest = source_.text();
        while (const std::optional<FoundLiteral> found = take_literal(rest)) {
            // Go's `[][]int` and `[3][3]int`.
            if (rest.starts_with('[') && found->value.text.size() < 3 && !has_any(found->value.text, ", ")) continue;
            const bool is_late = found->value.text.begin() > source_.opening().end();
            // Lists that follow each other line by line are rows themselves.
            const std::string_view next = rest.substr(std::min(rest.find_first_not_of(" ,\r\n"), rest.size()), 1);
            const bool is_row =
                found->name.empty() && next == "[" && found->value.text.find('\n') == std::string_view::npos;
            if ((is_late || is_row) && !block_) break;
            const bool had_block = block_.has_value();
            look_in(found->value, found->broken_at, 0);
            if (block_ && !had_block && !found->name.empty()) refuse_changes(found->name, rest);
        }
        return std::move(block_);
    }

private:
    /// Throws for a line such as `grid[1][2] = 1`.
    void refuse_changes(std::string_view name, std::string_view code) const {
        while (!code.empty()) {
            const std::string_view line = trimmed(take_line(code));
            if (!line.starts_with(name) || !line.substr(name.size()).starts_with('[')) continue;
            const std::string_view rest =
                line.substr(std::min(line.find_first_not_of("[]0123456789-:, ", name.size()), line.size()));
            if (!rest.starts_with('=') || rest.starts_with("==")) continue;
            throw Error(source_.spot(line), "this code changes the maze, and is not run",
                        "make the change in the list itself, and delete the line");
        }
    }

    void look_in(const Literal& list, std::optional<std::string_view> broken_at, int depth) {
        constexpr int deepest = 4;
        const std::vector<Literal> items = list.items();
        std::vector<Literal> rows;
        for (const Literal& item : items) {
            if (const std::optional<Literal> row = as_row(item)) {
                rows.push_back(*row);
            } else if (!broken_at) {
                broken_at = item.text;
            }
        }
        const std::size_t least = items.size() == 1 && !broken_at && list.written()[0] == '[' ? 1 : 2;
        if (rows.size() >= least && 2 * rows.size() >= items.size() &&
            (could_be_maze(rows) || list.written_key == "\"maze\""))
            return take(list, rows, broken_at);
        for (const Literal& item : items) {
            if (item.is_list() && depth < deepest) look_in(item, std::nullopt, depth + 1);
        }
    }

    void take(const Literal& list, const std::vector<Literal>& rows, std::optional<std::string_view> broken_at) {
        if (block_) throw second_maze(source_, rows[0].text);
        if (broken_at) {
            throw Error(source_.spot(*broken_at), "the list of rows breaks off here",
                        "write out each row as a string or a list, and close every quote and bracket");
        }
        block_ = RowBlock{.extent = list.written(), .is_literal = true};
        for (const Literal& row : rows) block_->rows.push_back(row.text);
        const bool has_lists = std::ranges::any_of(rows, &Literal::is_list);
        block_->splitting =
            has_lists ? Splitting{Splitting::Kind::items, ','} : choose_splitting(block_->rows, source_.options);
        block_->splitting.has_escapes = true;
    }

    const Source& source_;
    std::optional<RowBlock> block_;
};

}  // namespace

std::optional<RowBlock> find_literal_block(const Source& source) {
    if (!has_any(source.opening(), "[{(")) return std::nullopt;
    return LiteralSearch(source).run();
}

}  // namespace astar::maze
