#include "astar/read/syntax/table.hpp"

#include <algorithm>

#include "astar/text/words.hpp"

namespace astar {
namespace {

/// A bracket or a single quote closes within this many bytes, so that a line of opening marks takes linear time.
constexpr std::size_t longest_enclosed = 4096;

/// The length of the text in quotes that `text` begins with, or 0.
std::size_t quoted_length(std::string_view text) {
    const char quote = text.front();
    if (quote == '\'') text = text.substr(0, longest_enclosed);
    for (std::size_t at = 1; at < text.size() && (quote == '"' || text[at] != '\n'); ++at) {
        if (text[at] != quote) continue;
        const char next = ++at < text.size() ? text[at] : ' ';
        // An apostrophe inside a word closes nothing.
        if (next != quote && (quote == '"' || !is_word_byte(next))) return at;
    }
    return 0;
}

class CellTaker {
public:
    CellTaker(std::string_view text, TableDialect dialect) : at_(text.begin()), end_(text.end()), dialect_(dialect) {}

    const char* position() const { return at_; }
    bool is_at_row_end() const { return at_ == end_ || *at_ == '\n'; }
    void skip_padding() { at_ = after_padding(at_); }

    /// False if the row ends here.
    bool take_separator() {
        if (dialect_.separator == ' ') skip_padding();
        if (is_at_row_end()) return false;
        if (dialect_.separator != ' ') ++at_;
        return true;
    }

    void take_cell(TableRow& row) {
        skip_padding();
        const std::string_view rest(at_, end_);
        TableCell& cell = row.cells.emplace_back();
        if (at_ != end_ && (*at_ == '"' || *at_ == '\'')) {
            const std::size_t length = quoted_length(rest);
            const char* const after = dialect_.separator == ' ' ? at_ + length : after_padding(at_ + length);
            if (length > 0 && ends_cell(after) && !are_apostrophes(rest.substr(0, length))) {
                at_ = after;
                cell = {{rest.data() + 1, length - 2}, rest.front()};
                return;
            }
            const bool closes_on_its_line = length > 0 && rest.substr(0, length).find('\n') == std::string_view::npos;
            if (rest.front() == '"' && !closes_on_its_line && row.unclosed.empty()) row.unclosed = rest.substr(0, 1);
            if (rest.front() == '"' && closes_on_its_line) at_ += length;
        }
        while (!ends_cell(at_)) {
            const bool binds = dialect_.keeps_brackets && (*at_ == '(' || *at_ == '[' || *at_ == '{');
            at_ += binds ? std::max<std::size_t>(enclosed_length({at_, end_}), 1) : 1;
        }
        cell.text = trimmed({rest.begin(), at_});
    }

private:
    /// Whether these are two names, as in `'Ein Siniya,Dura al Qar'`, rather than one in quotes.
    bool are_apostrophes(std::string_view quoted) const {
        if (quoted.size() < 8 || quoted.front() != '\'' || dialect_.separator == ' ') return false;
        const std::size_t at = quoted.find(dialect_.separator);
        return at < quoted.size() && is_word_byte(quoted[at + 1]) && !is_digit(quoted[at + 1]);
    }

    bool ends_cell(const char* at) const {
        return at == end_ || *at == '\n' || *at == dialect_.separator || (dialect_.separator == ' ' && is_blank(*at));
    }

    const char* after_padding(const char* at) const {
        while (at != end_ && is_blank(*at) && (*at != dialect_.separator || *at == ' ')) ++at;
        return at;
    }

    const char* at_;
    const char* end_;
    TableDialect dialect_;
};

}  // namespace

std::string TableCell::spelt() const {
    if (quote == 0) return std::string(text);
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        plain += text[at];
        if (text[at] == quote && at + 1 < text.size() && text[at + 1] == quote) ++at;
    }
    return plain;
}

[[gnu::flatten]] bool take_row(std::string_view& text, TableDialect dialect, TableRow& row) {
    row.cells.clear();
    row.unclosed = {};
    if (text.empty()) return false;
    CellTaker taker(text, dialect);
    taker.skip_padding();
    for (bool has_more = !taker.is_at_row_end(); has_more; has_more = taker.take_separator()) {
        taker.take_cell(row);
    }
    row.text = {text.begin(), taker.position()};
    text.remove_prefix(std::min(row.text.size() + 1, text.size()));
    if (row.text.ends_with('\r')) row.text.remove_suffix(1);
    return true;
}

std::vector<TableCell> split_cells(std::string_view text, TableDialect dialect) {
    TableRow row;
    take_row(text, dialect, row);
    return std::move(row.cells);
}

TableCell as_cell(std::string_view text) {
    text = trimmed(text);
    const bool is_quoted = (text.starts_with('"') || text.starts_with('\'')) && quoted_length(text) == text.size();
    return is_quoted ? TableCell{text.substr(1, text.size() - 2), text.front()} : TableCell{text};
}

std::string_view without_bold(std::string_view cell) {
    const bool is_bold = cell.size() > 4 && cell.starts_with("**") && cell.ends_with("**");
    return is_bold ? cell.substr(2, cell.size() - 4) : cell;
}

std::size_t enclosed_length(std::string_view text) {
    if (text.starts_with('"') || text.starts_with('\'')) {
        const std::size_t length = quoted_length(text);
        return text.substr(0, length).find('\n') == std::string_view::npos ? length : 0;
    }
    const char closing = text.starts_with('(') ? ')' : text.starts_with('[') ? ']' : text.starts_with('{') ? '}' : '\0';
    if (closing == '\0') return 0;
    int depth = 0;
    for (std::size_t at = 0; at < std::min(text.size(), longest_enclosed) && text[at] != '\n'; ++at) {
        depth += text[at] == text.front() ? 1 : text[at] == closing ? -1 : 0;
        if (depth == 0) return at + 1;
    }
    return 0;
}

}  // namespace astar
