#include "astar/read/answer/contents.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "astar/read/answer/grid_items.hpp"
#include "astar/read/answer/lexer.hpp"
#include "astar/read/answer/runs.hpp"
#include "astar/text/words.hpp"

namespace astar::answer {
namespace {

bool is_order(Role role) { return role == Role::expanded || role == Role::visited; }

class ContentsReader {
public:
    ContentsReader(std::string_view text, const Problem& problem, const Layout& layout, const VertexNames* names)
        : text_(text), problem_(problem), layout_(layout), names_(names) {}

    Contents read() {
        for (const std::string_view line : logical_lines(text_)) {
            read_line(line);
            ++line_;
        }
        drop_costs_of_steps();
        return std::move(contents_);
    }

private:
    void read_line(std::string_view line) {
        Tokens tokens = lex(line, names_);
        if (tokens.empty()) {
            if (!std::exchange(awaits_list_, false)) heading_ = {};
            return;
        }
        const auto is_nothing = [](const Token& token) {
            return (token.means(sense::nothing) && !token.is_item()) || token.text == "-1";
        };
        contents_.is_bare_nothing = !std::exchange(has_lines_, true) && is_nothing(tokens[0]);
        names_ ? names_->unpack(tokens) : find_grid_items(tokens, layout_, problem_.rules.diagonals);
        drop_linking_words(tokens);
        Clauses clauses = parse_clauses(tokens, problem_, text_);
        if (line.starts_with("# ") || line.starts_with("//")) clauses = {.heading = clauses.heading, .has_words = true};
        if (clauses.denies_route && contents_.denial.empty()) contents_.denial = line;
        note_empty_lists(clauses);

        bool is_about_steps = false;
        bool has_route = false;
        for (ListClause& list : clauses.lists) {
            const bool is_labelled = list.label.role > Role::unknown || heading_.role <= Role::unknown;
            const bool inherits = list.label.role == Role::unlabelled || !is_labelled;
            if (inherits && heading_.role != Role::unlabelled) list.label = heading_;
            is_about_steps = is_about_steps || list.label.role == Role::aside;
            has_route = has_route || list.label.role == Role::route;
            if (!inherits) heading_ = list.label;
            if (!inherits) is_heading_inline_ = true;
            if (list.label.role != Role::aside) add(std::move(list), inherits);
        }
        for (CostClause& cost : clauses.costs) {
            if (has_route || !is_about_steps) contents_.costs.push_back({std::move(cost), line_});
        }
        awaits_list_ = clauses.lists.empty() && clauses.heading.role > Role::unknown;
        // A line of column names, or a code fence, may come between a heading and its list.
        const bool keeps_heading =
            !is_heading_inline_ && (line.starts_with("```") || is_one_of(tokens[0].text, "row x"));
        if (clauses.lists.empty() && clauses.has_words && !keeps_heading) {
            heading_ = clauses.heading.role > Role::unknown ? clauses.heading : Label{};
            is_heading_inline_ = false;
        }
    }

    void note_empty_lists(const Clauses& clauses) {
        const bool has_moves = !problem_.is_goal(problem_.start);
        if (clauses.has_empty_route && has_moves && contents_.denial.empty()) contents_.denial = text_.substr(0, 1);
        if (clauses.has_empty_route || clauses.heading.role == Role::route) contents_.has_empty_route = true;
        if (is_order(clauses.heading.role)) contents_.has_empty_order = true;
    }

    bool is_start(const Token& item) const { return place_of(item, problem_) == problem_.start; }
    bool is_goal(const Token& item) const { return problem_.is_goal(place_of(item, problem_)); }

    /// `S -> B` and then `B -> G`.
    bool is_next_edge(const Listing& listing, const Tokens& piece) const {
        const Vertex first = place_of(piece.front(), problem_);
        return piece.size() == 2 && (listing.is_itemised || listing.items.size() == 2) && first != no_vertex &&
               first == place_of(listing.items.back(), problem_) && !is_order(listing.label.role);
    }

    /// Whether a piece with the same label goes on with a listing, or is another.
    bool continues(const Listing& listing, const Tokens& piece, bool has_own_label) const {
        const Token& last = listing.items.back();
        const bool is_single = piece.size() == 1;
        const bool is_by_place = listing.is_itemised || listing.items.size() == 1;
        if ((last.kind == Token::Kind::directions) != (piece[0].kind == Token::Kind::directions)) return false;
        if (last.kind == Token::Kind::directions) {
            const auto is_one_step = [](const Token& step) {
                return follow_directions({&step, 1}, {}, true).size() == 2;
            };
            return !has_own_label || (is_single && is_by_place && is_one_step(piece[0]) && is_one_step(last));
        }
        if (is_single && piece[0].kind == Token::Kind::number && !is_by_place && (has_own_label || is_goal(last)))
            return false;
        if (is_order(listing.label.role) && facts_of(problem_.rules.algorithm).has_rounds()) return true;
        if (is_start(piece[0]) && (!is_single || is_goal(last))) return false;
        return !(has_own_label && listing.label.role == Role::route && !is_single && is_goal(last));
    }

    void add(ListClause list, bool inherits) {
        if (names_) names_->part_at_blanks(list.items, !is_order(list.label.role));
        std::vector<Listing>& listings = contents_.listings;
        // The steps of a trace have other lists between them.
        const auto [latest, is_new] = latest_with_label_.try_emplace(list.label.words, listings.size());
        const bool is_near = !is_new && (is_order(list.label.role) || latest->second + 1 == listings.size());
        if (is_near && listings[latest->second].label.role == list.label.role) {
            Listing& listing = listings[latest->second];
            const bool is_edge = is_next_edge(listing, list.items);
            if (is_edge || continues(listing, list.items, !inherits)) {
                listing.is_itemised =
                    is_edge || (list.items.size() == 1 && (listing.is_itemised || listing.items.size() == 1));
                listing.items.insert(listing.items.end(), list.items.begin() + (is_edge ? 1 : 0), list.items.end());
                listing.last_line = line_;
                return;
            }
        }
        if (inherits && is_heading_inline_ && !is_new) {
            heading_ = {};
            list.label = {};
        }
        latest_with_label_[list.label.words] = listings.size();
        listings.push_back({std::move(list.label), std::move(list.items), line_, line_});
    }

    /// Where the places of a list have a line each and costs beside them, those are not the route's.
    void drop_costs_of_steps() {
        std::vector<StatedCost>& costs = contents_.costs;
        std::vector<bool> is_dropped(costs.size());
        const auto first_from = [&](std::size_t line) {
            return std::partition_point(costs.begin(), costs.end(),
                                        [&](const StatedCost& cost) { return cost.line < line; });
        };
        auto dropped_to = costs.begin();
        for (const Listing& listing : contents_.listings) {
            const bool is_trace = is_order(listing.label.role) && (listing.is_itemised || listing.items.size() == 1);
            const auto first = first_from(listing.first_line);
            auto end = first_from(listing.last_line + 1);
            if (first == end || !(is_trace || (listing.is_itemised && first->line < listing.last_line))) continue;
            if (is_trace && listing.first_line == listing.last_line && costs.size() == 1) continue;
            const bool has_own_lines = first->line > listing.first_line && end != costs.end() && end + 1 != costs.end();
            if (has_own_lines && end->line == listing.last_line + 1) ++end;
            for (dropped_to = std::max(dropped_to, first); dropped_to < end; ++dropped_to)
                is_dropped[dropped_to - costs.begin()] = true;
        }
        std::vector<StatedCost> kept;
        for (std::size_t index = 0; index < costs.size(); ++index) {
            if (!is_dropped[index]) kept.push_back(std::move(costs[index]));
        }
        costs = std::move(kept);
    }

    std::string_view text_;
    const Problem& problem_;
    const Layout& layout_;
    const VertexNames* names_;
    Contents contents_;
    std::size_t line_ = 0;
    /// The label that a list without one goes by, and whether it had a list on its own line.
    Label heading_;
    bool is_heading_inline_ = false;
    bool awaits_list_ = false;
    bool has_lines_ = false;
    std::map<std::string, std::size_t> latest_with_label_;
};

}  // namespace

Contents read_contents(std::string_view text, const Problem& problem, const Layout& layout, const VertexNames* names) {
    return ContentsReader(text, problem, layout, names).read();
}

Vertex place_of(const Token& item, const Problem& problem) {
    const bool is_square = item.kind == Token::Kind::square && problem.grid()->contains(item.square);
    return is_square ? problem.grid()->vertex(item.square) : item.vertex;
}

}  // namespace astar::answer
