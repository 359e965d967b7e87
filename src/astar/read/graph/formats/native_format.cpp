// The native graph format: `start: S`, `goal: G`, `S -- A 4`, `A -> G 7`, `h(S) = 10`.

#include <algorithm>
#include <set>

#include "astar/read/graph/builder.hpp"
#include "astar/read/graph/estimates.hpp"
#include "astar/read/graph/formats/arrow_style.hpp"
#include "astar/read/graph/formats/arrows.hpp"
#include "astar/read/graph/table/headings.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace graph {
namespace {

constexpr std::string_view native_fix = "write A -> B 4, A -- B 4, start: A, goal: B or h(A) = 3; # begins a comment";

std::string_view statement_of(std::string_view line) {
    line = without_comment(line);
    if (const std::string_view item = without_list_mark(line);
        item.size() < line.size() &&
        (is_arrow_edge(item) || (find_lone_dash(item) && !split_off_number(item).number.empty())))
        line = item;
    return trimmed(line.substr(0, line.size() - (line.ends_with(';') ? 1 : 0)));
}

bool heads_estimates(std::string_view line) {
    return line.size() < 48 && std::ranges::none_of(line, is_digit) && !has_any(line, "{=") &&
           heading_words(line).size() < 5 && names_estimates(line);
}

bool has_arrows(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = statement_of(take_line(text));
        if ((has_word(line) || line.starts_with('"')) && find_arrow(line)) return true;
    }
    return false;
}

class NativeReader {
public:
    explicit NativeReader(const Source& source)
        : source_(source), builder_(source), has_arrows_(has_arrows(source.text())), style_(judge_style()) {}

    Reading read() {
        bool has_begun = false;
        std::vector<std::string_view> above;
        std::vector<std::string_view> below;
        for (std::string_view rest = source_.text(); !rest.empty();) {
            const std::string_view whole = take_line(rest);
            const std::string_view line = statement_of(whole);
            if (take_edges(line) || builder_.take_statement(line) || take_listed_estimate(whole, line)) {
                if (!below.empty()) refuse(below.front());
                has_begun = true;
            } else if (has_word(line) && !line.ends_with(':') && !heads_estimates(line)) {
                (has_begun ? below : above).push_back(line);
            }
        }
        skip(above);
        skip(below);
        if (has_numbered_names_) check_numbered_names();
        return builder_.finish("");
    }

private:
    ArrowStyle judge_style() const {
        std::vector<std::string_view> lines;
        for (std::string_view rest = source_.opening(); !rest.empty();) {
            const std::string_view line = statement_of(take_line(rest));
            if (has_word(line) && !has_label_before_arrow(line) &&
                (has_arrows_ ? find_arrow(line) : find_lone_dash(line)))
                lines.push_back(line);
        }
        return arrow_style_of(lines, source_);
    }

    [[noreturn]] void refuse(std::string_view line) const {
        throw Error(source_.spot(line), "this line is not an edge, an end or an estimate", std::string(native_fix));
    }

    /// Takes `A: 8` below a heading such as `Heuristic:`.
    bool take_listed_estimate(std::string_view whole, std::string_view line) {
        if (heads_estimates(whole)) {
            lists_estimates_ = true;
            return false;
        }
        const NameAndNumber entry = lists_estimates_ ? split_off_number(line) : NameAndNumber{};
        if (entry.number.empty() || !builder_.has_vertex(entry.name)) return false;
        builder_.statements().estimates.push_back(entry);
        return true;
    }

    /// Passes over a title or a closing remark, but not over an edge or an estimate with a slip in it.
    void skip(std::span<const std::string_view> lines) {
        for (const std::string_view line : lines) {
            if (builder_.could_be_data(line) || line.ends_with('{')) refuse(line);
        }
        if (!lines.empty()) builder_.note_skipped(lines.front());
    }

    Vertex vertex(Field name) {
        if (name.quote == 0) {
            const auto is_stray = [](char byte) {
                return byte == '"' || byte == '[' || byte == '|' || byte == ';' || byte == '>' || byte == '{';
            };
            if (const auto* stray = std::find_if(name.text.begin(), name.text.end(), is_stray);
                stray != name.text.end()) {
                throw Error(source_.spot({stray, 1}),
                            formatted("a name with {} in it needs double quotes round it", *stray),
                            std::string(native_fix));
            }
        }
        if (has_any(name.text, " (")) {
            has_numbered_names_ = true;
            if (name.quote == 0) check_inner_number(name.text);
        }
        return builder_.vertex(name);
    }

    /// The `-4` of `A -4-> B` is no part of a name.
    void check_inner_number(std::string_view name) const {
        const std::string_view last = name.substr(name.rfind(' ') + 1);
        if (last.size() == name.size() || !last.starts_with('-') || !has_any(last, "0123456789")) return;
        throw Error(source_.spot(last), "this could be a weight or part of a name",
                    "put a weight last, as in A -> B 4, or a name in double quotes");
    }

    void link(Vertex left, Vertex right, std::string_view weight, const EdgeArrow& arrow) {
        if (!arrow.forwards) std::swap(left, right);
        builder_.add_edge(left, right, weight, arrow.forwards && arrow.backwards);
    }

    /// Reads what follows the last arrow: `B`, `B 4`, `B, 4` or `B 4, C 2`.
    void link_all(Vertex left, std::string_view targets, const EdgeArrow& arrow) {
        const auto take_item = [&] {
            const std::string_view item = targets.substr(0, find_unenclosed(targets, ","));
            targets.remove_prefix(std::min(item.size() + 1, targets.size()));
            return item;
        };
        do {
            auto [name, weight] = split_off_number(take_item());
            if (weight.empty() && begins_as_number(trimmed(targets)) &&
                (style_.weighs_after_comma || !begins_as_number(name.text))) {
                weight = trimmed(take_item());
            } else if (const NameAndNumber next = split_off_number(weight.empty() ? targets.substr(0, 64) : "");
                       targets.size() <= 64 && !next.number.empty() && is_one_of(next.name.text, "cost weight")) {
                weight = next.number;
                targets = {};
            } else if (!weight.empty() && weight.end() + 1 == targets.begin() && begins_as_number(targets)) {
                // A decimal comma.
                weight = {weight.begin(), trimmed(take_item()).end()};
            }
            link(left, vertex(name), weight, arrow);
        } while (!targets.empty());
    }

    bool take_edges(std::string_view line) {
        std::optional<EdgeArrow> arrow = has_arrows_ ? find_arrow(line) : find_lone_dash(line);
        if (!arrow || has_label_before_arrow(line) || (!has_word(line) && line.find('"') == std::string_view::npos))
            return false;
        Vertex left = vertex(as_cell({line.begin(), arrow->text.begin()}));
        for (;;) {
            const std::string_view rest(arrow->text.end(), line.end());
            const std::optional<EdgeArrow> next = find_arrow(rest);
            if (!next) {
                link_all(left, rest, *arrow);
                return true;
            }
            const Field middle = as_cell({rest.begin(), next->text.begin()});
            const std::string_view last = trimmed({next->text.end(), line.end()});
            if (style_.weighs_after_arrow && is_amount(last)) {
                link(left, vertex(middle), last, *arrow);
                return true;
            }
            const bool is_label = arrow->text == "--" && middle.quote == 0 && !begins_as_number(line) &&
                                  !line.starts_with('(') &&
                                  begins_as_number(middle.text.substr(middle.text.starts_with('(') ? 1 : 0));
            if (is_label && next->text == "-->" && is_amount(middle.text) && split_off_number(last).number.empty() &&
                !find_arrow(last)) {
                link(left, vertex(as_cell(last)), middle.text, *next);
                return true;
            }
            if (is_label) {
                throw Error(source_.spot(middle.text), "this could be a weight or a vertex",
                            "put a weight last, as in A -> B 4, or a name in double quotes");
            }
            const Vertex right = vertex(middle);
            link(left, right, {}, *arrow);
            left = right;
            arrow = next;
        }
    }

    /// `A -> Room 2` was read as an edge to Room, which is in doubt if there is a Room 2. So is the vertex of
    /// `A -> B 2 hops`, if there is a B or the name stands nowhere else.
    void check_numbered_names() const {
        std::set<std::string_view> sources;
        std::vector<std::string_view> tails;
        for (std::string_view rest = source_.text(); !rest.empty();) {
            const std::string_view line = statement_of(take_line(rest));
            std::string_view tail = line;
            while (const std::optional<EdgeArrow> arrow = find_arrow(tail)) {
                sources.insert(as_cell({tail.begin(), arrow->text.begin()}).text);
                tail = trimmed({arrow->text.end(), tail.end()});
            }
            if (tail.size() < line.size() && as_cell(tail).quote == 0 && builder_.has_vertex({tail}))
                tails.push_back(tail);
        }
        for (const std::string_view tail : tails) {
            auto [name, weight] = split_off_number(tail);
            for (std::size_t at = tail.find_first_of(" (");
                 weight.empty() && at < tail.size() && !sources.contains(tail); at = tail.find_first_of(" (", at + 1)) {
                const std::string_view after = trimmed(tail.substr(at));
                if (!builder_.has_vertex({tail.substr(0, at)})) continue;
                if (builder_.has_vertex({after})) {
                    throw Error(source_.spot(tail), formatted("'{}' could be one vertex or two", tail),
                                formatted("put a comma between them, or write \"{}\" in double quotes", tail));
                }
                if (std::ranges::none_of(after, is_digit)) continue;
                throw Error(source_.spot(after), formatted("'{}' could be a weight or part of a name", after),
                            formatted("write the weight as a number alone, or \"{}\" in double quotes", tail));
            }
            if (weight.empty()) continue;
            throw Error(source_.spot(tail),
                        formatted("this could be the vertex {}, or {} with the weight {}", tail, name.text, weight),
                        formatted("write \"{}\" or \"{}\" {}", tail, name.text, weight));
        }
    }

    const Source& source_;
    Builder builder_;
    bool has_arrows_;
    ArrowStyle style_;
    bool has_numbered_names_ = false;
    bool lists_estimates_ = false;
};

/// Whether a line that begins with `#` is a row of a maze: neither words nor a rule.
bool looks_like_row(std::string_view line) {
    const auto both_in_word = [](char left, char right) {
        return left > '9' && right > '9' && is_word_byte(left) && is_word_byte(right);
    };
    return line.starts_with('#') && std::adjacent_find(line.begin(), line.end(), both_in_word) == line.end() &&
           std::count(line.begin(), line.end(), '#') > 1 && line.find_first_not_of('#') != std::string_view::npos;
}

Verdict recognise_native(const Source& source) {
    constexpr int enough = 24;
    const std::string_view opening = graph_opening(source);
    // No maze in the native format has any of these.
    if (!has_any(opening, "-:>\xE2")) return Verdict::no;
    int edges = 0;
    int statements = 0;
    int others = 0;
    bool could_be_table = false;
    for (std::string_view rest = opening; !rest.empty() && edges + others < enough;) {
        const std::string_view whole = trimmed(take_line(rest));
        if (edges > 0 && !is_statement(whole) && heads_estimates(whole)) break;
        const std::string_view line = statement_of(whole);
        could_be_table |= find_unenclosed(line, ",;\t") < line.size();
        // Without a weight or a statement, `S-G` is as likely a maze.
        const bool is_dashed_edge =
            find_lone_dash(line) &&
            (statements > 0 || source.options.directed || has_any(line, ",") || !split_off_number(line).number.empty());
        if ((is_arrow_edge(line) && !has_label_before_arrow(line)) || is_dashed_edge || line.starts_with("vertex:")) {
            ++edges;
        } else if (is_statement(line)) {
            ++statements;
        } else if ((!line.empty() && !line.ends_with(':')) || looks_like_row(whole)) {
            // Rows of a maze with dashes for floor outweigh those of its rows that pass for edges.
            const bool has_dashes = has_word(line) && line.find('-') != line.npos && line.find(' ') == line.npos;
            others += has_dashes ? 2 : 1;
        }
    }
    const bool begins_with_statements = statements > enough && others == 0 && opening.size() < source.text().size();
    if ((edges == 0 || edges + statements < others) && !begins_with_statements) return Verdict::no;
    return others == 0 && (statements > 0 || !could_be_table) ? Verdict::yes : Verdict::maybe;
}

Reading read_native(const Source& source) { return NativeReader(source).read(); }

}  // namespace
}  // namespace graph

const Format graph_format{"graph", "a graph", graph::recognise_native, graph::read_native, MapKind::graph};

}  // namespace astar
