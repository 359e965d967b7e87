#pragma once

#include <optional>

#include "astar/grade/order_judge.hpp"
#include "astar/grade/route_judge.hpp"
#include "astar/model/distances.hpp"

namespace astar {

/// What was asked of those who answer.
struct Assignment {
    /// They were to run the problem's search. Otherwise they were to find a cheapest route, by any means.
    bool names_search = false;
    Latitude latitude{};
};

/// Judges any number of submissions for one problem. What they share is worked out once, when it is first needed.
class Grader {
public:
    /// Throws `Error` for a problem that makes no sense.
    explicit Grader(const Problem& problem, const Assignment& assignment = {});

    /// Throws `Error` for a submission that could be right or wrong, depending on how it is meant.
    Judgement judge(const Submission& submission);

private:
    /// `found` is the cost of the route that the submission's own order leads to, if that order is right.
    Judgement judge_route(const Claim& claim, const std::optional<Cost>& found);
    Judgement judge_denial() const;
    Judgement price(const WalkedRoute& route, const std::optional<Cost>& found);
    Judgement count_moves(const WalkedRoute& route);
    std::size_t first_wrong_turn(const WalkedRoute& route);
    Promise promise();

    Problem problem_;
    Assignment assignment_;
    std::optional<Cost> optimal_cost_;
    RouteJudge routes_;
    std::optional<OrderJudge> orders_;
    std::optional<Promise> promise_;
    std::optional<std::size_t> fewest_moves_;
    std::optional<Distances> remaining_;
};

}  // namespace astar
