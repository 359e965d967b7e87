#include <algorithm>

#include "astar/read/maze/block.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_quote(char c) { return c == '"' || c == '\''; }
bool is_opener(char c) { return c == '[' || c == '{' || c == '('; }
bool is_closer(char c) { return c == ']' || c == '}' || c == ')'; }
bool is_in_name(char c) { return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c == '!'; }

/// The rows of the list that opens at the front of a text, up to its end or to the first thing that is not a row.
class ListScanner {
public:
    explicit ListScanner(std::string_view text) : whole_(text), rest_(text.substr(1)) {
        for (skip_filling(); !rest_.empty() && !is_closer(rest_[0]) && take_row();) skip_filling();
    }

    const std::vector<std::string_view>& rows() const { return rows_; }
    bool is_closed() const { return !rest_.empty() && is_closer(rest_[0]); }
    std::string_view stop() const { return rest_.substr(0, 1); }
    std::string_view extent() const { return spanning(whole_, stop()); }

private:
    void skip(std::size_t bytes) { rest_.remove_prefix(std::min(bytes, rest_.size())); }

    /// Commas, comments, and the `list`, `new int[]` or `.toCharArray()` round a row.
    void skip_filling() {
        while (!rest_.empty()) {
            if (rest_[0] == '#' || rest_.starts_with("//")) {
                skip(rest_.find('\n'));
            } else if (rest_.starts_with("/*")) {
                skip(rest_.find("*/"));
                skip(2);
            } else if (rest_.starts_with("()") || rest_.starts_with("[]")) {
                skip(2);
            } else if (is_in_name(rest_[0]) || is_among(stop(), " \t\r\n,") ||
                       (rest_.size() > 1 && rest_[0] == '.' && is_in_name(rest_[1]))) {
                skip(1);
            } else {
                return;
            }
        }
    }

    /// Where the string that opens at `at` closes, on the same line.
    std::size_t closing_quote(std::size_t at) const {
        const char quote = rest_[at];
        while (++at < rest_.size() && rest_[at] != '\n') {
            if (rest_[at] == quote) return at;
        }
        return nowhere;
    }

    bool take_row() {
        std::size_t end = nowhere;
        if (is_quote(rest_[0])) {
            end = closing_quote(0);
        } else if (is_opener(rest_[0])) {
            end = 1;
            while (end < rest_.size() && !is_closer(rest_[end]) && !is_opener(rest_[end])) {
                if (is_quote(rest_[end])) end = std::min(closing_quote(end), rest_.size());
                ++end;
            }
        }
        if (end >= rest_.size() || is_opener(rest_[end])) return false;
        rows_.push_back(bare(rest_.substr(1, end - 1)));
        skip(end + 1);
        return true;
    }

    /// Without the quotes of a lone string, as in `list("S..")`, or a line end that was read with it.
    static std::string_view bare(std::string_view row) {
        if (row.size() > 1 && is_quote(row[0]) && row.find(row[0], 1) == row.size() - 1) {
            row = row.substr(1, row.size() - 2);
        }
        if (row.ends_with("\\n")) row.remove_suffix(2);
        return row;
    }

    std::string_view whole_;
    std::string_view rest_;
    std::vector<std::string_view> rows_;
};

/// Programs also list moves, routes, symbols and messages.
bool could_be_maze(const ListScanner& list) {
    const std::vector<std::string_view>& rows = list.rows();
    if (rows.empty()) return false;
    const auto is_upper = [](std::string_view row) {
        return std::none_of(row.begin(), row.end(), [](char c) { return c >= 'a' && c <= 'z'; });
    };
    const auto is_as_long = [&](std::string_view row) { return row.size() == rows[0].size(); };
    const bool is_even = std::all_of(rows.begin(), rows.end(), is_as_long) && (rows.size() > 1 || is_upper(rows[0]));
    const auto is_other = [&](std::string_view row) {
        const std::size_t commas = std::count(row.begin(), row.end(), ',');
        if (commas == 1 && (row.data()[-1] == '(' || row.find_first_of("-23456789") != nowhere)) return true;
        return row.size() < 2 || (!is_even && commas == 0 && has_word(row) && row.find_first_of("#%~") == nowhere);
    };
    const std::size_t least = list.is_closed() && list.extent()[0] == '[' ? 1 : 2;
    return rows.size() >= least && 2 * std::count_if(rows.begin(), rows.end(), is_other) < std::ssize(rows);
}

}  // namespace

std::optional<Block> find_literal(const Source& source) {
    const std::string_view text = source.text();
    const std::size_t reach = opening_of(source).size();
    std::optional<Block> found;
    for (std::size_t at = 0; at < (found ? text.size() : reach); ++at) {
        if (!is_opener(text[at])) continue;
        const ListScanner list(text.substr(at));
        if (!could_be_maze(list)) {
            // Go on from where it stopped, which may be the bracket of a list inside it.
            at = static_cast<std::size_t>(list.stop().data() - text.data()) - 1;
            continue;
        }
        if (found) refuse_second_maze(source, list.rows().front());
        if (!list.is_closed()) {
            throw Error(source.spot(list.stop()), "the list of rows breaks off here",
                        "write out each row as a string or a list, and close every quote and bracket");
        }
        found = Block{list.rows(), list.extent(), true};
        at += list.extent().size() - 1;
    }
    return found;
}

}  // namespace astar::maze
