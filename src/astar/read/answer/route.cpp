#include "astar/read/answer/route.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "astar/read/answer/route_drawing.hpp"
#include "astar/read/answer/route_list.hpp"
#include "astar/read/format.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

constexpr std::array<std::string_view, 6> route_labels{"path", "route", "directions", "solution", "actions", "moves"};

/// From the `[` that `text` begins with to the one that closes it.
std::string_view bracketed_list(std::string_view text) {
    std::size_t depth = 0;
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (quote != 0) {
            if (text[at] == quote) quote = 0;
            if (text[at] == '\\') ++at;
        } else if (text[at] == '"' || text[at] == '\'') {
            quote = text[at];
        } else if (text[at] == '[') {
            ++depth;
        } else if (text[at] == ']' && --depth == 0) {
            // `[0,0] [0,1]` is a list without brackets of its own.
            const std::size_t next = text.find_first_not_of(" ,->", at + 1);
            if (next == std::string_view::npos || text[next] != '[') return text.substr(0, at + 1);
        }
    }
    return text;
}

/// The first run of lines that have no label.
std::string_view unlabelled_lines(std::string_view text) {
    std::optional<std::string_view> run;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        const bool is_label = line.find(": ") != std::string_view::npos || trimmed(line).ends_with(':') ||
                              line.starts_with("# ") || line.starts_with("```") || lower_case(line) == "row,col";
        if (is_label && run) break;
        if (!is_label && !trimmed(line).empty()) run = {run.value_or(line).data(), line.data() + line.size()};
    }
    return run.value_or(std::string_view{});
}

class RouteReader {
public:
    RouteReader(const Source& source, const Problem& problem, const Layout& layout)
        : source_(source), text_(source.text()), lowered_(lower_case(text_)), problem_(problem), layout_(layout) {}

    Claim read() {
        if (denies_route()) return NoRoute{};
        for (const std::string_view label : route_labels) {
            if (std::optional<Claim> listed = list_in(after_label(label))) return std::move(*listed);
        }
        if (const Grid* grid = problem_.grid()) {
            if (std::optional<DrawnRoute> drawn = find_drawn_route(text_, *grid, layout_)) return std::move(*drawn);
        }
        if (std::optional<Claim> listed = list_in(unlabelled_lines(text_))) return std::move(*listed);
        for (const std::string_view phrase : {"no path", "no route", "no solution"}) {
            if (lowered_.find(phrase) != std::string::npos) return NoRoute{};
        }
        throw unreadable();
    }

private:
    /// What follows the first `label:`, `"label":` or `label =`: a list, the rest of the line, or the lines below.
    std::string_view after_label(std::string_view label) const {
        for (std::size_t at = lowered_.find(label); at != std::string::npos; at = lowered_.find(label, at + 1)) {
            const std::size_t sign = text_.find_first_not_of("\"' ", at + label.size());
            if (sign == std::string_view::npos || (text_[sign] != ':' && text_[sign] != '=')) continue;
            if (at > 0 && (std::isalnum(static_cast<unsigned char>(text_[at - 1])) || text_[at - 1] == '_')) continue;
            std::string_view rest = text_.substr(std::min(text_.find_first_not_of(" \t", sign + 1), text_.size()));
            if (rest.starts_with('[')) return bracketed_list(rest);
            const std::string_view line = trimmed(take_line(rest));
            return line.empty() ? unlabelled_lines(rest) : line;
        }
        return {};
    }

    bool denies_route() const {
        const auto is_none = [&](std::string_view value) {
            value = trimmed(value.substr(0, value.find_first_of(",}\n")));
            const std::string word = lower_case(value);
            const bool is_name = problem_.graph() && problem_.graph()->find(value);
            return !is_name && (word == "none" || word == "null" || word == "[]");
        };
        return is_none(after_label("cost")) || is_none(after_label("path")) || is_none(text_);
    }

    std::optional<Claim> list_in(std::string_view part) {
        if (part.empty()) return std::nullopt;
        if (const Graph* graph = problem_.graph()) {
            std::vector<std::string> names = list_names(part, *graph);
            const auto is_known = [&](const std::string& name) { return graph->find(name).has_value(); };
            return std::any_of(names.begin(), names.end(), is_known) ? std::optional<Claim>(names) : std::nullopt;
        }
        RouteList<Square> list = list_squares(part);
        if (list.items.empty()) {
            list = follow_directions(part, problem_.grid()->square(problem_.start), problem_.rules.diagonals);
            if (list.items.size() == 1) return std::nullopt;
        }
        if (list.is_whole()) return std::move(list.items);
        // A row of a drawing may begin like a direction.
        if (stray_.empty() && list.stray.find(layout_.route_mark) == std::string_view::npos) stray_ = list.stray;
        return std::nullopt;
    }

    Error unreadable() const {
        const std::string cause = formatted("{} holds no route", source_.options.file_name);
        const Grid* grid = problem_.grid();
        if (!grid) return Error(cause, "list the names of its vertices from the start to the goal, as in: S B D G");
        const std::string fix = formatted(
            "draw it with {} into the maze's {} rows of {} squares, or list it as (3,1) (3,2) ... or as R R U ...",
            layout_.route_mark, grid->rows(), grid->cols());
        if (stray_.empty()) return Error(cause, fix);
        return {source_.spot(stray_), formatted("'{}' is not part of a ROW,COL pair, nor a direction", stray_), fix};
    }

    const Source& source_;
    std::string_view text_;
    std::string lowered_;
    const Problem& problem_;
    const Layout& layout_;
    /// Where a list that began well went wrong.
    std::string_view stray_;
};

}  // namespace

Claim read_route(std::string_view text, const std::string& file_name, const Problem& problem, const Layout& layout) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    ReadOptions options;
    options.file_name = file_name;
    const Source source{Bytes(nullptr, text), options};
    return RouteReader(source, problem, layout).read();
}

}  // namespace astar
