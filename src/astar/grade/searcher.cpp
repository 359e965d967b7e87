#include "astar/grade/searcher.hpp"

#include <algorithm>
#include <utility>

#include "astar/grade/departure.hpp"
#include "astar/grade/open_choices.hpp"
#include "astar/solve/watch.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

/// A place names one entry, except with turn costs, several goals to visit, or loops avoided in a tree. There, this
/// counts through the entries that it could mean.
class EntryGuesses {
public:
    std::size_t guess(std::size_t count) {
        if (count == 1) return 0;
        if (used_ == guesses_.size()) guesses_.push_back({0, count});
        return guesses_[used_++].taken;
    }

    /// Begins again with another set of guesses, if there is one.
    bool try_another() {
        guesses_.resize(std::exchange(used_, 0));
        while (!guesses_.empty() && ++guesses_.back().taken == guesses_.back().count) guesses_.pop_back();
        return !guesses_.empty();
    }

private:
    struct Guess {
        std::size_t taken = 0;
        std::size_t count = 0;
    };

    std::vector<Guess> guesses_;
    std::size_t used_ = 0;
};

/// Expands the places of `order` while they may be expanded, and returns how many that was.
std::size_t steer(OpenChoices& open, const std::vector<Vertex>& order, EntryGuesses* guesses) {
    std::size_t done = 0;
    for (; done < order.size() && !open.has_ended(); ++done) {
        std::optional<OpenChoices::EntryId> next = open.first_at(order[done]);
        if (!next || !open.is_due(*next)) break;
        if (guesses) {
            const std::vector<OpenChoices::EntryId> due = open.all_due_at(order[done]);
            next = due[guesses->guess(due.size())];
        }
        open.expand(*next);
    }
    return done;
}

Problem cut_off_after(Problem problem, std::size_t steps) {
    problem.rules.max_expanded = steps;
    return problem;
}

}  // namespace

Searcher::Searcher(Conduct conduct) : conduct_(std::move(conduct)), space_(make_space(conduct_.problem)) {}

FollowedOrder Searcher::follow(const ListedPlaces& order, Reasons reasons) const {
    const auto as_meant = [&](const ListedPlaces& meant) {
        return conduct_.is_one_loop() ? follow_loop(meant, reasons) : compare_with_own(meant);
    };
    return conduct_.swaps_axes ? as_meant(order.swapped(conduct_.problem)) : as_meant(order);
}

FollowedOrder Searcher::follow_loop(const ListedPlaces& order, Reasons reasons) const {
    const std::vector<Vertex>& places = order.vertices();
    const Rules& rules = conduct_.problem.rules;
    const bool must_guess = (rules.tree && rules.avoid_loops) || space_->state_count() > conduct_.problem.size();
    std::int64_t effort = 100'000 + 8 * std::ssize(places);
    FollowedOrder furthest{0};
    for (EntryGuesses guesses; !furthest.gave_up; furthest.gave_up = effort < 0) {
        OpenChoices open(conduct_, *space_);
        std::size_t done = steer(open, places, must_guess ? &guesses : nullptr);
        std::optional<OpenChoices::EntryId> goal = open.goal_at_hand();
        // A goal that ended the search when it was generated may be listed all the same.
        if (open.has_ended() && rules.goal_test == GoalTest::generated && done < places.size()) {
            const std::optional<OpenChoices::EntryId> listed = open.first_at(places[done]);
            const bool is_named = listed && space_->is_goal(open.entry(*listed).state) &&
                                  (listed == goal || conduct_.latitude.neighbour_order);
            if (is_named) goal = listed;
            if (is_named) ++done;
        }
        if (done == places.size() && goal) return {.cost = Cost(open.entry(*goal).g, space_->unit())};
        if (done == places.size() && open.waiting_count() == 0) return {};
        if (done >= furthest.wrong_step) {
            furthest.wrong_step = done + 1;
            if (reasons == Reasons::given) furthest.reason = describe_departure(conduct_, *space_, open, order, done);
        }
        if (!guesses.try_another()) break;
        effort -= static_cast<std::int64_t>(done + open.waiting_count());
    }
    return furthest;
}

FollowedOrder Searcher::compare_with_own(const ListedPlaces& order) const {
    const Problem problem = cut_off_after(conduct_.problem, order.size() + 2);
    const MeasuredOutcome measured = measure(problem);
    std::vector<Vertex> own = expansion_order(problem).places;
    std::size_t needed = own.size();
    if (measured.outcome.cost && !conduct_.facts().has_two_sides()) {
        const Vertex goal = problem.rules.backward ? measured.outcome.route.front() : measured.outcome.route.back();
        if (own.empty() || own.back() != goal) own.push_back(goal);
        needed = own.size() - 1;
    }
    const std::vector<Vertex>& places = order.vertices();
    const auto done = static_cast<std::size_t>(
        std::mismatch(places.begin(), places.end(), own.begin(), own.end()).first - places.begin());
    if (done == places.size() && done >= needed) return {.cost = measured.outcome.cost};

    const std::string_view label = conduct_.facts().label;
    const std::string taken = done < places.size() ? "takes " + order.name(done) : "is missing";
    const std::string due = done < own.size() ? "takes " + problem.name(own[done]) : "has already ended";
    return {done + 1, formatted("step {} {}, but {} {}", done + 1, taken, label, due)};
}

ListedPlaces Searcher::lead(std::size_t most) const {
    const Problem& problem = conduct_.problem;
    std::vector<Vertex> places;
    if (conduct_.is_one_loop()) {
        OpenChoices open(conduct_, *space_);
        while (places.size() < most && !open.has_ended() && open.waiting_count() > 0) {
            const OpenChoices::EntryId next = open.first_due();
            places.push_back(open.place(next));
            open.expand(next);
        }
    } else {
        places = expansion_order(cut_off_after(problem, most)).places;
    }
    const ListedPlaces order = ListedPlaces::of(problem, places);
    return conduct_.swaps_axes ? order.swapped(problem) : order;
}

}  // namespace astar
