#include "astar/read/answer/vertex_names.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "astar/read/syntax/literal.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::answer {
namespace {

constexpr std::size_t longest_unquoted = 256;

char upper_letter(char letter) { return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - ' ') : letter; }

/// A way to read the words of a list so far.
struct Parting {
    /// Unknown names, then missing edges, then words joined to others. The least is the best.
    std::array<std::size_t, 3> faults{};
    std::size_t first_word = 0;
    Vertex vertex = no_vertex;
    /// Among the partings that end before `first_word`.
    std::size_t previous = 0;
};

}  // namespace

VertexNames::VertexNames(const Problem& problem) : problem_(problem) {
    for (const std::string& name : problem.graph()->names()) {
        longest_ = std::max(longest_, name.size());
        if (std::all_of(name.begin(), name.end(), is_name_byte)) continue;
        longest_odd_ = std::max(longest_odd_, std::min(name.size(), longest_unquoted));
    }
}

VertexNames VertexNames::in_any_case() const {
    VertexNames lenient = *this;
    lenient.ignores_case_ = true;
    return lenient;
}

Vertex VertexNames::find(std::string_view name) const {
    const Graph& graph = *problem_.graph();
    if (name.size() > 3 * longest_) return no_vertex;
    std::optional<Vertex> found = graph.find(name);
    if (!found && longest_odd_ > 0 && name.find('_') != std::string_view::npos) {
        std::string spaced(name);
        std::replace(spaced.begin(), spaced.end(), '_', ' ');
        found = graph.find(spaced);
    }
    if (found || !ignores_case_) return found.value_or(no_vertex);
    std::string spelling = lower_case(name);
    found = graph.find(spelling);
    for (std::size_t at = 0; at < spelling.size(); ++at) {
        if (at == 0 || spelling[at - 1] == ' ') spelling[at] = upper_letter(spelling[at]);
    }
    if (!found) found = graph.find(spelling);
    std::transform(spelling.begin(), spelling.end(), spelling.begin(), upper_letter);
    return (found ? found : graph.find(spelling)).value_or(no_vertex);
}

VertexNames::Match VertexNames::match_quoted_or_odd(std::string_view text) const {
    if (const Match quoted = match_quoted(text); quoted.length > 0) return quoted;
    for (std::size_t length = std::min(longest_odd_, text.size()); length > 0; --length) {
        if (length < text.size() && is_name_byte(text[length - 1]) && is_name_byte(text[length])) continue;
        const std::string_view name = text.substr(0, length);
        if (std::all_of(name.begin(), name.end(), is_name_byte)) break;
        if (const Vertex vertex = find(name); vertex != no_vertex) return {length, vertex};
    }
    return {};
}

/// With its inner quotes doubled, as `solve` writes it, or with a program's escapes.
VertexNames::Match VertexNames::match_quoted(std::string_view text) const {
    const char quote = text[0];
    if (quote != '"' && quote != '\'') return {};
    constexpr std::size_t longest_escape = 6;
    text = text.substr(0, longest_escape * longest_ + 3);
    std::string undoubled;
    std::size_t end = 1;
    for (; end < text.size() && (text[end] != quote || (end + 1 < text.size() && text[end + 1] == quote)); ++end) {
        undoubled += text[end];
        if (text[end] == quote) ++end;
    }
    if (const Vertex vertex = find(undoubled); vertex != no_vertex && end < text.size()) return {end + 1, vertex};
    for (end = 1; end < text.size() && text[end] != quote;) end += text[end] == '\\' ? 2 : 1;
    const Vertex vertex = end < text.size() ? find(as_literal(text.substr(0, end + 1)).spelt()) : no_vertex;
    return vertex == no_vertex ? Match{} : Match{end + 1, vertex};
}

void VertexNames::unpack(Tokens& tokens) const {
    Tokens unpacked;
    unpacked.reserve(tokens.size());
    for (const Token& token : tokens) {
        Tokens letters;
        std::string_view rest =
            token.kind == Token::Kind::sign || token.is_item() || token.senses != 0 ? "" : token.text;
        for (Token letter = token; !rest.empty(); letter.least_depth = letter.depth, letter.joint = Joint::comma) {
            letter.text = first_character(rest);
            letter.vertex = find(letter.text);
            letter.kind = Token::Kind::word;
            if (letter.vertex == no_vertex) break;
            letters.push_back(letter);
            rest.remove_prefix(letter.text.size());
        }
        // A number is too likely to be a cost, unless it is a whole route.
        const bool begins = !letters.empty() && letters.front().vertex == problem_.start;
        const bool ends = !letters.empty() && problem_.is_goal(letters.back().vertex);
        const bool is_list =
            token.kind == Token::Kind::number ? begins && ends && token.text[0] == '0' : begins || ends;
        rest.empty() && is_list ? void(unpacked.insert(unpacked.end(), letters.begin(), letters.end()))
                                : unpacked.push_back(token);
    }
    tokens = std::move(unpacked);
}

bool VertexNames::has_edge(Vertex from, Vertex to) const {
    if (from == no_vertex) return true;
    const std::span<const Arc> arcs = problem_.graph()->arcs(from);
    return std::any_of(arcs.begin(), arcs.end(), [&](const Arc& arc) { return arc.to == to; });
}

void VertexNames::part_at_blanks(Tokens& list, bool is_route) const {
    const auto has_blank = [](const Token& token) {
        return !token.is_quoted && token.text.find(' ') != std::string::npos;
    };
    const auto is_set_off = [](const Token& token) { return token.joint != Joint::blank; };
    if (std::none_of(list.begin(), list.end(), has_blank) || std::any_of(list.begin() + 1, list.end(), is_set_off))
        return;
    Tokens words;
    for (Token word : list) {
        if (!has_blank(word)) words.push_back(word);
        for (std::string_view rest = has_blank(word) ? word.text : ""; !(word.text = take_word(rest)).empty();) {
            word.vertex = find(word.text);
            words.push_back(word);
        }
    }

    std::vector<std::vector<Parting>> ending_at(words.size() + 1);
    ending_at[0].emplace_back();
    for (std::size_t first = 0; first < words.size(); ++first) {
        for (std::size_t last = first; last < words.size(); ++last) {
            const std::string_view text = text_between(words[first], words[last]);
            if (last > first && text.size() > longest_odd_) break;
            const Vertex vertex = last == first ? words[first].vertex : find(text);
            if (last > first && vertex == no_vertex) continue;
            std::optional<Parting> best;
            for (std::size_t index = 0; index < ending_at[first].size(); ++index) {
                const Parting& before = ending_at[first][index];
                const Parting next{{before.faults[0] + (vertex == no_vertex),
                                    before.faults[1] + (is_route && !has_edge(before.vertex, vertex)),
                                    before.faults[2] + last - first},
                                   first,
                                   vertex,
                                   index};
                if (!best || next.faults < best->faults) best = next;
            }
            ending_at[last + 1].push_back(*best);
        }
    }

    const auto has_fewer_faults = [](const Parting& one, const Parting& other) { return one.faults < other.faults; };
    const Parting* parting = &*std::min_element(ending_at.back().begin(), ending_at.back().end(), has_fewer_faults);
    list.clear();
    for (std::size_t end = words.size(); end > 0; parting = &ending_at[end][parting->previous]) {
        Token& name = list.emplace_back(words[parting->first_word]);
        name.text = text_between(name, words[end - 1]);
        name.vertex = parting->vertex;
        end = parting->first_word;
    }
    std::reverse(list.begin(), list.end());
}

}  // namespace astar::answer
