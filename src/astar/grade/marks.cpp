#include "astar/grade/marks.hpp"

#include <algorithm>
#include <unordered_set>

#include "astar/map/steps.hpp"
#include "astar/search/search.hpp"

namespace astar {
namespace {

/// A space with nothing in it but the marks.
class MarkedSpace final : public Space {
public:
    MarkedSpace(const Space& whole, const Grid& grid, const Marks& marks) : whole_(whole), grid_(grid), marks_(marks) {}

    std::vector<State> starts() const override { return whole_.starts(); }
    void successors(State from, std::vector<Move>& moves) const override {
        whole_.successors(from, moves);
        std::erase_if(moves, [&](const Move& move) { return !marks_.contains(grid_.square(whole_.place(move.to))); });
    }
    bool is_goal(State state) const override { return whole_.is_goal(state); }
    Ticks estimate(State /*state*/) const override { return 0; }
    std::uint64_t state_count() const override { return whole_.state_count(); }
    Unit unit() const override { return whole_.unit(); }

private:
    const Space& whole_;
    const Grid& grid_;
    const Marks& marks_;
};

}  // namespace

Marks::Marks(const Problem& problem, const Space& space, std::span<const Square> marks)
    : problem_(problem), grid_(*problem.grid()), space_(space) {
    nodes_[problem.start] = {};
    for (const Vertex goal : problem.goals) nodes_[goal] = {};
    goals_left_ = nodes_.size();
    for (const Square mark : marks) {
        if (nodes_.emplace(grid_.vertex(mark), MarkedSquare{true}).second) marks_.push_back(grid_.vertex(mark));
    }
    marks_left_ = marks_.size();
    const Steps steps(grid_, problem.rules);
    for (auto& [vertex, node] : nodes_) {
        const Square at = grid_.square(vertex);
        for (int index = 0; index < 8 && grid_.is_open(at); ++index) {
            const auto direction = static_cast<Direction>(index);
            const Directions ways = steps.exits(at) | steps.entries(at);
            if (!contains(at + step_of(direction)) || (ways & side_bit(direction)) == 0) continue;
            node.neighbours.push_back(&nodes_.at(grid_.vertex(at + step_of(direction))));
            ++node.exits;
        }
    }
}

std::optional<Square> Marks::first_missed(std::span<const Vertex> route) const {
    const std::unordered_set<Vertex> walked(route.begin(), route.end());
    const auto missed = std::find_if(marks_.begin(), marks_.end(), [&](Vertex mark) { return !walked.contains(mark); });
    return missed == marks_.end() ? std::nullopt : std::optional(grid_.square(*missed));
}

std::optional<Square> Marks::first_dead_end() const {
    const auto dead_end =
        std::find_if(marks_.begin(), marks_.end(), [&](Vertex mark) { return nodes_.at(mark).neighbours.size() < 2; });
    return dead_end == marks_.end() ? std::nullopt : std::optional(grid_.square(*dead_end));
}

Marks::Walk Marks::cheapest_walk() const {
    /// The most steps in which a state is reached at its least cost.
    struct Label {
        Ticks g = -1;
        std::size_t steps = 0;
        State parent = 0;
        bool is_final = false;
    };
    const MarkedSpace marked(space_, grid_, *this);
    Search search(marked, problem_.rules.cheapest());
    State last = space_.starts().front();
    std::unordered_map<State, Label> labels{{last, {0}}};
    std::vector<Move> moves;
    while (const auto step = search.step()) {
        last = search.node(step->expanded).state;
        if (step->is_goal) break;
        labels.at(last).is_final = true;
        const Label from = labels.at(last);
        marked.successors(last, moves);
        for (const Move& move : moves) {
            Label& known = labels[move.to];
            const Label offer{from.g + move.cost, from.steps + 1, last};
            const bool is_better = known.g < 0 || std::pair(offer.g, known.steps) < std::pair(known.g, offer.steps);
            if (is_better && !known.is_final) known = offer;
        }
    }

    Walk walk{std::vector<Vertex>(labels.at(last).steps + 1), space_.is_goal(last)};
    for (auto place = walk.route.rbegin(); place != walk.route.rend(); ++place) {
        *place = space_.place(last);
        last = labels.at(last).parent;
    }
    return walk;
}

void Marks::set_taken(MarkedSquare& node, bool taken) {
    node.is_taken = taken;
    std::size_t& left = node.is_mark ? marks_left_ : goals_left_;
    taken ? --left : ++left;
    for (MarkedSquare* neighbour : node.neighbours) neighbour->exits += taken ? -1 : 1;
}

std::vector<Move> Marks::promising_moves(State state) const {
    const auto node_of = [&](const Move& move) -> const MarkedSquare& { return nodes_.at(space_.place(move.to)); };
    std::vector<Move> moves;
    if (goals_left_ > 0) space_.successors(state, moves);
    std::erase_if(moves,
                  [&](const Move& move) { return !nodes_.contains(space_.place(move.to)) || node_of(move).is_taken; });
    // Warnsdorff's rule: first the mark with the fewest ways on. One with a single way on is now or never.
    const auto urgency = [&](const Move& move) { return node_of(move).is_mark ? node_of(move).exits : 9; };
    std::stable_sort(moves.begin(), moves.end(), [&](const Move& a, const Move& b) {
        return std::pair(urgency(a), a.cost) > std::pair(urgency(b), b.cost);
    });
    const auto urgent = std::count_if(moves.begin(), moves.end(), [&](const Move& move) { return urgency(move) < 2; });
    if (urgent == 0) return moves;
    return urgent == 1 ? std::vector{moves.back()} : std::vector<Move>{};
}

Marks::Ordering Marks::walk_every_mark() {
    struct Frame {
        Vertex place;
        Ticks g;
        std::vector<Move> untried;
    };
    const Rules& rules = problem_.rules;
    const bool order_matters = rules.diagonals || rules.turn_cost != Decimal{} || problem_.goals.size() > 1;
    std::int64_t effort = 200'000 + 8 * std::ssize(marks_);
    Ordering best;
    Ticks best_g = 0;
    std::vector<Frame> path;
    const auto enter = [&](State state, Ticks g) {
        const Vertex place = space_.place(state);
        set_taken(nodes_.at(place), true);
        path.push_back({place, g, promising_moves(state)});
        if (marks_left_ > 0 || !space_.is_goal(state)) return;
        best.route.clear();
        for (const Frame& frame : path) best.route.push_back(frame.place);
        best_g = g;
        effort = order_matters ? effort - std::ssize(path) : 0;
    };

    for (enter(space_.starts().front(), 0); !path.empty();) {
        Frame& top = path.back();
        if (top.untried.empty() || --effort < 0) {
            set_taken(nodes_.at(top.place), false);
            path.pop_back();
            continue;
        }
        const Move move = top.untried.back();
        top.untried.pop_back();
        if (best.route.empty() || top.g + move.cost < best_g) enter(move.to, top.g + move.cost);
    }
    best.gave_up = effort < 0 && (order_matters || best.route.empty());
    return best;
}

}  // namespace astar
