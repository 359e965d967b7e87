#include "astar/search/run.hpp"

#include "astar/search/attempt.hpp"
#include "astar/search/recorder.hpp"

namespace astar::plain {
namespace {

MeasuredOutcome finish(Attempt& attempt, Witness& witness) {
    attempt.begin(witness);
    while (attempt.step()) continue;
    return {attempt.outcome(), attempt.largest_open(), attempt.gave_up()};
}

class OrderKeeper final : public Witness {
public:
    explicit OrderKeeper(const Space& space) : space_(space) {}

    void limited(const Search& /*search*/, Cost limit) override {
        order.rounds.push_back({limit, order.places.size()});
    }
    void expanded(const Search& search, Side /*side*/, NodeId node) override {
        order.places.push_back(space_.place(search.node(node).state));
    }

    ExpansionOrder order;

private:
    const Space& space_;
};

}  // namespace

MeasuredOutcome measure(const Problem& problem, const Control& control) {
    Attempt attempt(problem, control);
    Witness nobody;
    return finish(attempt, nobody);
}

Outcome search(const Problem& problem, const Control& control) {
    MeasuredOutcome measured = measure(problem, control);
    if (measured.gave_up) throw giving_up(problem.rules);
    return std::move(measured.outcome);
}

Recording record(const Problem& problem, bool with_refusals, const Control& control) {
    Attempt attempt(problem, control);
    Recorder recorder(attempt.space(), attempt.rules(), with_refusals);
    return recorder.finish(finish(attempt, recorder).outcome);
}

ExpansionOrder expansion_order(const Problem& problem, const Control& control) {
    Attempt attempt(problem, control);
    OrderKeeper keeper(attempt.space());
    finish(attempt, keeper);
    return std::move(keeper.order);
}

}  // namespace astar::plain
