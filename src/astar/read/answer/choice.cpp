#include "astar/read/answer/choice.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "astar/model/error.hpp"
#include "astar/read/answer/claimed_costs.hpp"
#include "astar/read/answer/grid_items.hpp"
#include "astar/text/decode.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::answer {
namespace {

/// A listing with its directions followed.
struct Candidate {
    const Listing* listing = nullptr;
    PlaceList places;
    /// Without the start, which a route may leave out.
    std::vector<Vertex> onward;
};

using Candidates = std::vector<const Candidate*>;

class Chooser {
public:
    Chooser(const AnswerSource& source, const Contents& contents)
        : source_(source), problem_(source.problem), contents_(contents) {
        for (const Listing& listing : contents.listings) {
            if (is_list(listing)) candidates_.push_back(candidate_of(listing));
        }
    }

    Submission choose(std::vector<DrawnRoute> drawings, bool wants_order) {
        if (wants_order) choose_order();
        choose_route(drawings);
        if (contents_.denies_route || (!submission_.route && contents_.is_bare_nothing)) deny_route();
        if (!submission_.route && (!wants_order || contents_.has_empty_route)) throw no_route();
        // A drawing of the very route that was listed need not be put in order.
        for (DrawnRoute& drawing : drawings) {
            if (!is_drawing_of_route(drawing)) submission_.rivals.emplace_back(std::move(drawing));
        }
        const bool is_denied = submission_.route && std::holds_alternative<NoRoute>(*submission_.route);
        submission_.costs =
            claimed_costs(contents_, route_ ? route_->listing : nullptr, order_ ? order_->listing : nullptr, is_denied);
        return std::move(submission_);
    }

private:
    /// A lone place in a sentence is no list, nor is a count that happens to name a vertex.
    bool is_list(const Listing& listing) const {
        const Token& first = listing.items.front();
        const Role role = listing.label.role;
        const auto known =
            std::count_if(listing.items.begin(), listing.items.end(), [](const Token& item) { return item.is_item(); });
        if (role == Role::route || known > 1 || (problem_.graph() && listing.items.size() > 1)) return true;
        if (first.kind == Token::Kind::directions) {
            // `S` may be a row of the maze, and `see` a word, unless the answer has little else.
            const bool is_all = source_.text.size() < first.text.size() + 4;
            const bool is_packed = first.text.size() > 1 && listing.items.size() == 1;
            return is_all || (is_packed &&
                              (role == Role::unlabelled || lower_case(first.text.substr(1)) != first.text.substr(1)));
        }
        if (role == Role::unlabelled) return first.kind != Token::Kind::number || contents_.listings.size() == 1;
        return role != Role::unknown && (first.kind != Token::Kind::number || first.vertex == problem_.start);
    }

    Candidate candidate_of(const Listing& listing) const {
        Candidate candidate{&listing};
        std::vector<Square> squares;
        std::vector<std::string> names;
        for (const Token& item : listing.items) {
            if (item.kind == Token::Kind::square) squares.push_back(item.square);
            if (!problem_.graph()) continue;
            names.push_back(item.is_item() ? problem_.name(item.vertex) : std::string(item.text));
            candidate.onward.push_back(item.vertex);
        }
        const Grid* grid = problem_.grid();
        if (grid && squares.empty()) {
            Tokens steps = listing.items;
            std::erase_if(steps, [](const Token& item) { return !item.is_item(); });
            squares = follow_directions(steps, grid->square(problem_.start), problem_.rules.diagonals);
        }
        for (const Square at : squares) candidate.onward.push_back(grid->contains(at) ? grid->vertex(at) : no_vertex);
        if (candidate.onward.front() == problem_.start) candidate.onward.erase(candidate.onward.begin());
        candidate.places = grid ? PlaceList(std::move(squares)) : PlaceList(std::move(names));
        return candidate;
    }

    Candidates with_role(Role least, Role most) const {
        Candidates found;
        for (const Candidate& candidate : candidates_) {
            const Role role = candidate.listing->label.role;
            if (role >= least && role <= most && &candidate != order_) found.push_back(&candidate);
        }
        return found;
    }

    bool reaches_goal(const Candidate& candidate) const {
        return problem_.is_goal(candidate.onward.empty() ? problem_.start : candidate.onward.back());
    }

    Spot spot_of(std::string_view part) const { return spot_in(source_.text, part, source_.file_name); }

    /// The last of `lists`, all of which must agree. If they may grow, each need only begin with the one before.
    const Candidate* only_one(const Candidates& lists, std::string_view what, bool may_grow = false) const {
        for (std::size_t index = 1; index < lists.size(); ++index) {
            const std::vector<Vertex>& before = lists[index - 1]->onward;
            const std::vector<Vertex>& after = lists[index]->onward;
            const bool grows =
                may_grow && after.size() > before.size() && std::equal(before.begin(), before.end(), after.begin());
            if (grows || before == after) continue;
            throw Error::question(
                spot_of(lists[index]->listing->items[0].text),
                formatted("both this list and the one on line {} could be the {}",
                          spot_of(lists[index - 1]->listing->items[0].text).line, what),
                "leave one out, or put 'path:' before the route alone and 'expanded:' before the order");
        }
        if (lists.empty()) return nullptr;
        const Tokens& items = lists.back()->listing->items;
        const auto stray = std::find_if(items.begin(), items.end(), [](const Token& item) { return !item.is_item(); });
        if (stray == items.end() || problem_.graph()) return lists.back();
        throw Error(spot_of(stray->text),
                    formatted("'{}' is not part of a ROW,COL pair, nor a direction", stray->text.substr(0, 60)),
                    how_to_write_route());
    }

    void choose_order() {
        Candidates lists = with_role(Role::expanded, Role::expanded);
        if (lists.empty()) lists = with_role(Role::visited, Role::visited);
        const bool is_labelled = !lists.empty();
        if (!is_labelled) lists = with_role(Role::unlabelled, Role::unknown);
        std::erase_if(lists,
                      [](const Candidate* list) { return list->listing->items[0].kind == Token::Kind::directions; });
        order_ = only_one(lists, "order of expansion", is_labelled);
        if (!order_ && !(contents_.has_empty_order && problem_.is_goal(problem_.start))) {
            throw Error(formatted("{} holds no order of expansion", source_.file_name),
                        formatted("list the places as they are expanded, as in: expanded: {} ...",
                                  problem_.name(problem_.start)));
        }
        submission_.order = order_ ? order_->places : PlaceList();
    }

    void choose_route(std::vector<DrawnRoute>& drawings) {
        Candidates others = with_role(Role::unlabelled, Role::unknown);
        route_ = only_one(with_role(Role::route, Role::route), "route");
        const bool is_drawn =
            !drawings.empty() && (!drawings[0].marks.empty() || (others.empty() && !submission_.order));
        if (!route_ && !is_drawn) route_ = likeliest(others);
        if (route_) {
            submission_.route = route_->places;
        } else if (is_drawn) {
            submission_.route = std::move(drawings.front());
            drawings.erase(drawings.begin());
        } else if (contents_.has_empty_route && problem_.is_goal(problem_.start)) {
            const Grid* grid = problem_.grid();
            submission_.route = grid ? PlaceList(std::vector{grid->square(problem_.start)})
                                     : std::vector{problem_.name(problem_.start)};
        }
        std::erase_if(drawings, [](const DrawnRoute& drawing) { return drawing.marks.empty(); });
        for (const Candidate* other : others) {
            // A place on each line is more often a table of distances.
            const bool is_rival = other != route_ && !other->listing->is_itemised && !other->onward.empty();
            if (is_rival && reaches_goal(*other)) submission_.rivals.emplace_back(other->places);
        }
    }

    /// Of lists that no label calls the route: the one that reaches a goal or, failing that, the longest.
    const Candidate* likeliest(const Candidates& lists) const {
        Candidates whole = lists;
        std::erase_if(whole, [&](const Candidate* list) { return !reaches_goal(*list); });
        if (!whole.empty() || lists.empty()) return only_one(whole, "route");
        if (submission_.order) {
            // Beside an order, a list that stops short is working, unless it is given as the result.
            std::copy_if(lists.begin(), lists.end(), std::back_inserter(whole), [](const Candidate* list) {
                return list->listing->items.size() > 1 &&
                       std::ranges::any_of(split(list->listing->label.words, ' '),
                                           [](auto word) { return is_one_of(word, "result answer output final"); });
            });
            return only_one(whole, "route");
        }
        const auto is_shorter = [](const Candidate* one, const Candidate* other) {
            return one->onward.size() < other->onward.size();
        };
        return only_one({*std::max_element(lists.begin(), lists.end(), is_shorter)}, "route");
    }

    void deny_route() {
        if (route_ && reaches_goal(*route_)) {
            throw Error::question(spot_of(route_->listing->items[0].text),
                                  "this is a route, but the answer also says that there is none",
                                  "leave one of them out");
        }
        const auto* drawn = submission_.route ? std::get_if<DrawnRoute>(&*submission_.route) : nullptr;
        if (drawn && !std::all_of(drawn->marks.begin(), drawn->marks.end(),
                                  [&](Square at) { return problem_.grid()->is_open(at); })) {
            throw Error::question("the answer draws a route through a wall, but also says that there is none",
                                  "leave one of them out");
        }
        if (drawn) submission_.rivals.push_back(std::move(*submission_.route));
        std::erase_if(submission_.rivals, [](const Claim& rival) {
            return std::holds_alternative<DrawnRoute>(rival) && std::get<DrawnRoute>(rival).marks.empty();
        });
        submission_.route = NoRoute{};
    }

    bool is_drawing_of_route(const DrawnRoute& drawing) const {
        if (!route_) return false;
        std::vector<Vertex> walked = route_->onward;
        std::sort(walked.begin(), walked.end());
        return std::all_of(drawing.marks.begin(), drawing.marks.end(), [&](Square mark) {
            return std::binary_search(walked.begin(), walked.end(), problem_.grid()->vertex(mark));
        });
    }

    std::string how_to_write_route() const {
        const Grid* grid = problem_.grid();
        if (!grid) return "list the names of its vertices from the start to the goal, as in: S B D G";
        return formatted(
            "draw it with {} into the maze's {} rows of {} squares, or list it as (3,1) (3,2) ... or as R R U ...",
            source_.layout.route_mark, grid->rows(), grid->cols());
    }

    Error no_route() const {
        if (order_ || with_role(Role::expanded, Role::visited).empty()) {
            return Error(formatted("{} holds no route", source_.file_name), how_to_write_route());
        }
        return Error(formatted("{} holds no route, but only an order of expansion", source_.file_name),
                     "add --expansions to judge that, or put 'path:' before the route");
    }

    const AnswerSource& source_;
    const Problem& problem_;
    const Contents& contents_;
    std::vector<Candidate> candidates_;
    const Candidate* order_ = nullptr;
    const Candidate* route_ = nullptr;
    Submission submission_;
};

}  // namespace

Submission choose(const AnswerSource& source, const Contents& contents, std::vector<DrawnRoute> drawings,
                  bool wants_order) {
    return Chooser(source, contents).choose(std::move(drawings), wants_order);
}

}  // namespace astar::answer
