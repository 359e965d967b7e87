#include <algorithm>
#include <utility>

#include "astar/search/spaces/spaces.hpp"

namespace astar {
namespace {

/// The states of another space, with its moves passed through `alter(inner, moves)`.
template <typename Alteration>
class AlteredSpace final : public ProductSpace {
public:
    AlteredSpace(std::unique_ptr<Space> inner, Alteration alter) : ProductSpace(std::move(inner), 1), alter_(alter) {}

    std::vector<State> starts() const override { return inner().starts(); }
    void successors(State from, std::vector<Move>& moves) const override {
        inner().successors(from, moves);
        alter_(inner(), moves);
    }
    bool is_goal(State state) const override { return inner().is_goal(state); }
    Ticks estimate(State state) const override { return inner().estimate(state); }
    Circumstance circumstance(State state) const override { return inner().circumstance(state); }
    State start_at(Vertex place) const override { return inner().start_at(place); }
    std::vector<State> states_at(Vertex place) const override { return inner().states_at(place); }

private:
    Alteration alter_;
};

template <typename Alteration>
std::unique_ptr<Space> altered(std::unique_ptr<Space> inner, Alteration alter) {
    return std::make_unique<AlteredSpace<Alteration>>(std::move(inner), alter);
}

}  // namespace

std::unique_ptr<Space> with_sorted_moves(std::unique_ptr<Space> inner, SortBy sort_by) {
    return altered(std::move(inner), [sort_by](const Space& space, std::vector<Move>& moves) {
        std::ranges::stable_sort(moves, {}, [&](const Move& move) {
            return std::pair(sort_by == SortBy::h ? space.estimate(move.to) : 0, move.to);
        });
    });
}

std::unique_ptr<Space> with_unit_costs(std::unique_ptr<Space> inner) {
    return altered(std::move(inner), [](const Space& /*space*/, std::vector<Move>& moves) {
        for (Move& move : moves) move.cost = 1;
    });
}

}  // namespace astar
