#include "astar/read/graph/formats/arrows.hpp"

#include <algorithm>
#include <array>

#include "astar/read/graph/fields.hpp"

namespace astar::graph {
namespace {

/// Each stands before those that it begins with.
constexpr std::array<EdgeArrow, 13> arrows{{{"<-->"},
                                            {"<->"},
                                            {"-->", true, false},
                                            {"<--", false, true},
                                            {"---"},
                                            {"->", true, false},
                                            {"<-", false, true},
                                            {"--"},
                                            {"=>", true, false},
                                            {"→", true, false},
                                            {"←", false, true},
                                            {"↔"},
                                            {"—"}}};

}  // namespace

std::optional<EdgeArrow> find_arrow(std::string_view line) {
    for (;; line.remove_prefix(1)) {
        line.remove_prefix(find_unenclosed(line, "<-=\xE2"));
        if (line.empty()) return std::nullopt;
        for (const EdgeArrow& arrow : arrows) {
            if (line.starts_with(arrow.text)) {
                return EdgeArrow{line.substr(0, arrow.text.size()), arrow.forwards, arrow.backwards};
            }
        }
    }
}

std::optional<EdgeArrow> find_lone_dash(std::string_view line) {
    if (const std::size_t comma = line.find(','); comma < line.size() && parse_whole(trimmed(line.substr(comma + 1))))
        line = line.substr(0, comma);
    const std::size_t dash = std::min(line.find('-'), line.find("–"));
    if (dash == std::string_view::npos) return std::nullopt;
    const std::string_view stroke = line.substr(dash, line[dash] == '-' ? 1 : 3);
    const bool is_exponent = dash > 1 && has_any(line.substr(dash - 1, 1), "eE") && is_digit(line[dash - 2]);
    if (is_exponent && is_digit(line[0])) return std::nullopt;
    const auto is_one_word = [](std::string_view text) {
        return !text.empty() && std::ranges::all_of(text, is_word_byte);
    };
    if (!is_one_word(trimmed(line.substr(0, dash))) ||
        !is_one_word(split_off_number(line.substr(dash + stroke.size())).name.text)) {
        return std::nullopt;
    }
    return EdgeArrow{stroke};
}

std::vector<std::string_view> terms_between_arrows(std::string_view line) {
    std::vector<std::string_view> terms;
    for (auto arrow = find_arrow(line) ? find_arrow(line) : find_lone_dash(line); arrow; arrow = find_arrow(line)) {
        terms.push_back(trimmed({line.begin(), arrow->text.begin()}));
        line = {arrow->text.end(), line.end()};
    }
    terms.push_back(trimmed(line));
    return terms;
}

bool is_list_end(std::string_view term) { return is_one_of(term, "null nullptr nil none (none) - ∅ /"); }

bool has_label_before_arrow(std::string_view line) {
    const std::string_view rest = has_any(line, ":") ? line.substr(find_unenclosed(line, ":")) : "";
    return rest.starts_with(": ") && !find_arrow({line.begin(), rest.begin()}) && find_arrow(rest);
}

bool is_arrow_edge(std::string_view line) {
    const std::optional<EdgeArrow> arrow = find_arrow(line);
    if (!arrow) return false;
    const std::string_view left = trimmed({line.begin(), arrow->text.begin()});
    const std::string_view right = trimmed({arrow->text.end(), line.end()});
    // Rows of a maze may have dashes for floor, or for walls.
    const auto is_name = [](std::string_view text) {
        return text.starts_with('"') || (has_word(text) && text.find_first_of("#+|") == std::string_view::npos &&
                                         !text.starts_with('-') && !text.ends_with('-'));
    };
    return is_name(left) && find_unenclosed(left, ",;") == left.size() && (is_name(right) || arrow->text == "->");
}

}  // namespace astar::graph
