#include "astar/read/answer/cost_labels.hpp"

#include <algorithm>

#include "astar/read/answer/numbers.hpp"

namespace astar::answer {
namespace {

bool is_sign_at(const Tokens& line, std::size_t at) { return at < line.size() && line[at].kind == Token::Kind::sign; }

/// Where the sign of the cost label at `label` is, past any bracket that leaves it the route's cost. Zero if nowhere.
std::size_t sign_of_label(const Tokens& line, std::size_t label, const Problem& problem) {
    constexpr std::size_t longest_bracket = 256;
    const auto is_algorithm = [&](std::size_t at) {
        return at + 1 < line.size() && text_between(line[at], line[at + 1]).starts_with("A*");
    };
    const Token* last_place = nullptr;
    std::size_t at = label + 1;
    for (; at < std::min(line.size(), label + longest_bracket) && line[at].depth > line[label].depth; ++at) {
        if (line[at].means(sense::other_measure | sense::aside | sense::optimum | sense::current)) return 0;
        if (line[at].is_item() && !is_algorithm(at)) last_place = &line[at];
    }
    return is_sign_at(line, at) && (!last_place || problem.is_goal(place_of(*last_place, problem))) ? at : 0;
}

/// In a trace g is a step's, but at the end of a route it is that route's cost.
void take_final_g_as_cost(Tokens& line, const Problem& problem) {
    if (line.size() < 4) return;
    Token& name = line[line.size() - 3];
    const Token& before = line[line.size() - 4];
    if (name.text != "g" || name.is_item() || !is_sign_at(line, line.size() - 2)) return;
    const bool ends_route = line[0].means(sense::route) && problem.is_goal(place_of(before, problem));
    if (ends_route || is_one_of(before.text, "final total")) name.senses = sense::cost | sense::prose;
}

/// `g(G) = 5` alone on its line says what a number alone would.
void bare_goals_g(Tokens& line, const Problem& problem) {
    const bool is_call =
        line.size() == 4 && line[0].text == "g" && line[1].depth > line[0].depth && is_sign_at(line, 2);
    if (is_call && problem.is_goal(place_of(line[1], problem)) && line[3].kind == Token::Kind::number)
        line.erase(line.begin(), line.begin() + 3);
}

/// `Search cost: 4` counts nodes, `Costs: S=0, A=2` lists every place's, and `Unreachable: 0` denies nothing.
void mute_other_figures(Tokens& line) {
    for (std::size_t at = 0; at + 2 < line.size(); ++at) {
        Token& label = line[at];
        if (!label.is_prose() || !is_sign_at(line, at + 1)) continue;
        if (label.means(sense::cost) && at > 0 && is_one_of(line[at - 1].text, "search"))
            label.senses = sense::count | sense::prose;
        const bool is_table =
            line[at + 2].is_item() && is_sign_at(line, at + 3) && at + 6 < line.size() && line[at + 5].is_item();
        if (label.means(sense::cost) && is_table) label.senses = sense::aside | sense::prose;
        const bool is_none = line[at + 2].means(sense::nothing | sense::no) || line[at + 2].text == "0";
        if (label.means(sense::hopeless) && is_none) label.senses = sense::aside | sense::prose;
    }
}

}  // namespace

void simplify_cost_labels(Tokens& line, const Problem& problem) {
    bare_goals_g(line, problem);
    mute_other_figures(line);
    take_final_g_as_cost(line, problem);
    const auto names_cost = [](const Token& token) { return token.is_prose() && token.means(sense::cost); };
    const auto label = static_cast<std::size_t>(std::find_if(line.begin(), line.end(), names_cost) - line.begin());
    const std::size_t sign = label < line.size() ? sign_of_label(line, label, problem) : 0;
    if (sign == 0) return;

    const auto is_sign = [](const Token& token) { return token.kind == Token::Kind::sign; };
    const auto next_sign = std::find_if(line.begin() + sign + 1, line.end(), is_sign);
    const bool is_sum = line.end() - next_sign == 2 && next_sign->text == "=" && number_length(line.back().text) > 0 &&
                        text_between(line[sign], *next_sign).find('+') != std::string_view::npos;
    line.erase(line.begin() + label + 1, is_sum ? next_sign : line.begin() + sign);
}

}  // namespace astar::answer
