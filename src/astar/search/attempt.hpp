#pragma once

#include "astar/model/control.hpp"
#include "astar/model/problem.hpp"
#include "astar/search/driver.hpp"

namespace astar {

/// One algorithm at work on one problem, an expansion at a time.
class Attempt {
public:
    /// `problem` must have been checked. The search is not under way until `begin`.
    explicit Attempt(Problem problem, Control control = {});
    /// On a space that has no map behind it.
    Attempt(std::unique_ptr<Space> space, const Rules& rules, Control control);
    Attempt(const Attempt&) = delete;

    const Space& space() const { return *space_; }
    const Rules& rules() const { return rules_; }

    /// `witness` must outlive the attempt.
    void begin(Witness& witness);
    /// False, with nothing done, once the search is over or has used up `Rules::most_expanded`.
    bool step();
    bool gave_up() const { return gave_up_; }
    std::uint64_t largest_open() const { return largest_open_; }
    /// What has been found so far.
    Outcome outcome() const;

private:
    std::vector<Vertex> route_nearest_a_goal() const;

    std::optional<Problem> problem_;
    Rules rules_;
    Control control_;
    std::uint64_t most_expanded_;
    std::unique_ptr<Space> space_;
    std::unique_ptr<Space> reversed_;
    std::unique_ptr<Driver> driver_;
    std::uint64_t largest_open_ = 0;
    bool is_over_ = false;
    bool gave_up_ = false;
};

/// How often the loop reports to `Control`.
constexpr std::uint64_t expansions_a_report = 4096;

/// Why a search that gave up has no answer.
Error giving_up(const Rules& rules);

}  // namespace astar
