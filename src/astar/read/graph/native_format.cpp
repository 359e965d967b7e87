// The native graph format: `start: S`, `goal: G`, `S -- A 4`, `A -> G 7`, `h(S) = 10`.

#include <algorithm>
#include <array>

#include "astar/read/graph/builder.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace graph {
namespace {

constexpr std::string_view native_fix = "write A -> B 4, A -- B 4, start: A, goal: B or h(A) = 3; # begins a comment";

struct Arrow {
    std::string_view text;
    bool forwards = true;
    bool backwards = true;
};

/// Each stands before those that it begins with.
constexpr std::array<Arrow, 12> arrows{{{"<-->"},
                                        {"<->"},
                                        {"-->", true, false},
                                        {"<--", false, true},
                                        {"---"},
                                        {"->", true, false},
                                        {"<-", false, true},
                                        {"--"},
                                        {"→", true, false},
                                        {"←", false, true},
                                        {"↔"},
                                        {"—"}}};

/// The first arrow in `line`, its text a view of the line.
std::optional<Arrow> find_arrow(std::string_view line) {
    for (;; line.remove_prefix(1)) {
        line.remove_prefix(find_unenclosed(line, "<-\xE2"));
        if (line.empty()) return std::nullopt;
        for (const Arrow& arrow : arrows) {
            if (line.starts_with(arrow.text)) {
                return Arrow{line.substr(0, arrow.text.size()), arrow.forwards, arrow.backwards};
            }
        }
    }
}

std::string_view statement_of(std::string_view line) {
    line = without_comment(line);
    return trimmed(line.substr(0, line.size() - (line.ends_with(';') ? 1 : 0)));
}

bool has_word(std::string_view text) { return std::any_of(text.begin(), text.end(), is_word_byte); }

bool is_dot_header(std::string_view line) {
    return line.ends_with('{') && is_one_of(take_word(line), "digraph graph strict");
}

/// The dash of `A - B` or `A-B 4`, which is an edge in a file without arrows.
std::optional<Arrow> find_lone_dash(std::string_view line) {
    const std::size_t dash = line.find('-');
    if (dash == std::string_view::npos) return std::nullopt;
    const auto is_one_word = [](std::string_view text) {
        return !text.empty() && std::ranges::all_of(text, is_word_byte);
    };
    if (!is_one_word(trimmed(line.substr(0, dash))) ||
        !is_one_word(split_off_number(line.substr(dash + 1)).name.text)) {
        return std::nullopt;
    }
    return Arrow{line.substr(dash, 1)};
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
        : source_(source), builder_(source), has_arrows_(has_arrows(source.text())) {}

    Reading read() {
        bool has_begun = false;
        std::vector<std::string_view> above;
        std::vector<std::string_view> below;
        for (std::string_view rest = source_.text(); !rest.empty();) {
            const std::string_view line = statement_of(take_line(rest));
            if (is_dot_header(line)) refuse(line);
            if (take_edges(line) || builder_.take_statement(line)) {
                if (!below.empty()) refuse(below.front());
                has_begun = true;
            } else if (has_word(line) && !line.ends_with(':')) {
                (has_begun ? below : above).push_back(line);
            }
        }
        skip(above);
        skip(below);
        if (has_numbered_names_) check_numbered_names();
        return builder_.finish("");
    }

private:
    [[noreturn]] void refuse(std::string_view line) const {
        if (is_dot_header(line)) {
            throw Error(source_.spot(line), "this is Graphviz's dot language, which can't be read",
                        "keep the edges alone, one on a line, as A -> B 4");
        }
        throw Error(source_.spot(line), "this line is not an edge, an end or an estimate", std::string(native_fix));
    }

    /// Passes over a title or a closing remark, but not over an edge or an estimate with a slip in it.
    void skip(std::span<const std::string_view> lines) {
        for (const std::string_view line : lines) {
            std::vector<Field> words;
            split_fields(line, ' ', words);
            const auto is_vertex = [&](const Field& word) { return builder_.has_vertex(word); };
            const auto* const first_end = std::find_if_not(line.begin(), line.end(), is_word_byte);
            const bool names_first = is_vertex({{line.begin(), first_end}});
            const bool is_weighed = words.size() > 2 && begins_as_number(words.back().text);
            const auto named = std::count_if(words.begin(), words.end(), is_vertex);
            const bool is_slip = (names_first && (words.size() <= 2 || is_weighed || named > 1)) ||
                                 (named > 0 && (is_weighed || words.size() == 2));
            const bool is_result = line.starts_with("path:") || line.starts_with("cost:") ||
                                   line.find(" expanded: ") != std::string_view::npos;
            if ((is_slip && words.size() <= 4 && !is_result) || line.ends_with('{')) refuse(line);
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
        if (!name.text.empty() && is_digit(name.text.back()) && name.text.find(' ') != std::string_view::npos) {
            has_numbered_names_ = true;
        }
        return builder_.vertex(name);
    }

    void link(Vertex left, Vertex right, std::string_view weight, const Arrow& arrow) {
        if (!arrow.forwards) std::swap(left, right);
        builder_.add_edge(left, right, weight, arrow.forwards && arrow.backwards);
    }

    /// Reads what follows the last arrow: `B`, `B 4`, `B, 4` or `B 4, C 2`.
    void link_all(Vertex left, std::string_view targets, const Arrow& arrow) {
        const auto take_item = [&] {
            const std::string_view item = targets.substr(0, find_unenclosed(targets, ","));
            targets.remove_prefix(std::min(item.size() + 1, targets.size()));
            return item;
        };
        do {
            auto [name, weight] = split_off_number(take_item());
            if (weight.empty() && begins_as_number(trimmed(targets)) && !begins_as_number(name.text)) {
                weight = trimmed(take_item());
            } else if (!weight.empty() && weight.end() + 1 == targets.begin() && begins_as_number(targets)) {
                // A decimal comma.
                weight = {weight.begin(), trimmed(take_item()).end()};
            }
            link(left, vertex(name), weight, arrow);
        } while (!targets.empty());
    }

    bool take_edges(std::string_view line) {
        std::optional<Arrow> arrow = has_arrows_ ? find_arrow(line) : find_lone_dash(line);
        if (!arrow || (!has_word(line) && line.find('"') == std::string_view::npos)) return false;
        Vertex left = vertex(as_field({line.begin(), arrow->text.begin()}));
        for (;;) {
            const std::string_view rest(arrow->text.end(), line.end());
            const std::optional<Arrow> next = find_arrow(rest);
            if (!next) {
                link_all(left, rest, *arrow);
                return true;
            }
            const Field middle = as_field({rest.begin(), next->text.begin()});
            const bool is_label =
                arrow->text == "--" && middle.quote == 0 && begins_as_number(middle.text) && !begins_as_number(line);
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

    /// `A -> Room 2` was read as an edge to Room, which is in doubt if there is a Room 2.
    void check_numbered_names() const {
        for (std::string_view rest = source_.text(); !rest.empty();) {
            const std::string_view line = statement_of(take_line(rest));
            std::string_view tail = line;
            while (const std::optional<Arrow> arrow = find_arrow(tail)) tail = trimmed({arrow->text.end(), tail.end()});
            const auto [name, weight] = split_off_number(tail);
            if (tail.size() == line.size() || weight.empty() || !builder_.has_vertex({tail})) continue;
            throw Error(source_.spot(tail),
                        formatted("this could be the vertex {}, or {} with the weight {}", tail, name.text, weight),
                        formatted("write \"{}\" or \"{}\" {}", tail, name.text, weight));
        }
    }

    const Source& source_;
    Builder builder_;
    bool has_arrows_;
    bool has_numbered_names_ = false;
};

bool looks_like_edge(std::string_view line) {
    const std::optional<Arrow> arrow = find_arrow(line);
    if (!arrow) return false;
    const std::string_view left = trimmed({line.begin(), arrow->text.begin()});
    const std::string_view right = trimmed({arrow->text.end(), line.end()});
    // Rows of a maze may have dashes for floor, or for walls.
    const auto is_name = [](std::string_view text) {
        return text.starts_with('"') || (has_word(text) && text.find_first_of("#+|") == std::string_view::npos &&
                                         !text.starts_with('-') && !text.ends_with('-'));
    };
    return is_name(left) && (is_name(right) || arrow->text == "->");
}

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
    const std::string_view opening = opening_lines(source);
    // No maze in the native format has any of these.
    if (std::ranges::none_of(std::string_view("-:\xE2"),
                             [&](char mark) { return opening.find(mark) != opening.npos; })) {
        return Verdict::no;
    }
    int edges = 0;
    int statements = 0;
    int others = 0;
    for (std::string_view rest = opening; !rest.empty() && edges + others < enough;) {
        const std::string_view whole = trimmed(take_line(rest));
        const std::string_view line = statement_of(whole);
        // Without a weight or a statement, `S-G` is as likely a maze.
        const bool is_dashed_edge = find_lone_dash(line) && (statements > 0 || !split_off_number(line).number.empty());
        if (looks_like_edge(line) || is_dashed_edge || line.starts_with("vertex:")) {
            ++edges;
        } else if (is_statement(line)) {
            ++statements;
        } else if ((!line.empty() && !line.ends_with(':')) || looks_like_row(whole)) {
            // Rows of a maze with dashes for floor outweigh those of its rows that pass for edges.
            const bool has_dashes = has_word(line) && line.find('-') != line.npos && line.find(' ') == line.npos;
            others += has_dashes ? 2 : 1;
        }
    }
    const bool is_mostly_graph = edges > 0 && edges + statements >= others;
    return is_mostly_graph || (statements > enough && others == 0 && opening.size() < source.text().size())
               ? Verdict::yes
               : Verdict::no;
}

Reading read_native(const Source& source) { return NativeReader(source).read(); }

}  // namespace
}  // namespace graph

const Format graph_format{"graph", "a graph", graph::recognise_native, graph::read_native};

}  // namespace astar
