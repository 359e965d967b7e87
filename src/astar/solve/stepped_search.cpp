#include "astar/solve/stepped_search.hpp"

#include "astar/search/attempt.hpp"
#include "astar/solve/check.hpp"

namespace astar {

class SteppedSearch::Workings final : public Witness {
public:
    explicit Workings(const Problem& problem) : attempt(checked(problem)) { attempt.begin(*this); }

    void expanded(const Search& search, Side /*side*/, NodeId node) override {
        const Space& space = attempt.space();
        latest = {space.place(search.node(node).state), Cost(search.node(node).g, space.unit())};
        for (const OpenEntry& entry : search.opened()) latest.opened.push_back(space.place(entry.state));
    }

    Attempt attempt;
    Expansion latest;
};

SteppedSearch::SteppedSearch(const Problem& problem) : workings_(std::make_unique<Workings>(problem)) {}
SteppedSearch::SteppedSearch(SteppedSearch&&) noexcept = default;
SteppedSearch& SteppedSearch::operator=(SteppedSearch&&) noexcept = default;
SteppedSearch::~SteppedSearch() = default;

std::optional<Expansion> SteppedSearch::step() {
    Attempt& attempt = workings_->attempt;
    if (attempt.step()) return std::move(workings_->latest);
    if (attempt.gave_up()) throw giving_up(attempt.rules());
    return std::nullopt;
}

Outcome SteppedSearch::outcome() const { return workings_->attempt.outcome(); }

}  // namespace astar
