#pragma once

#include <string_view>

#include <vector>

#include "astar/model/claim.hpp"
#include "astar/model/problem.hpp"
#include "astar/read/answer/label.hpp"

namespace astar::answer {

struct ListClause {
    Label label;
    /// Never empty. A token that is no item stands for a place that the map lacks.
    Tokens items;
};

/// A number that may be the cost of the route.
struct CostClause {
    ClaimedCost claim;
    bool is_labelled = true;
    /// It may be the cheapest cost, told beside the route's own.
    bool is_optimum = false;
};

/// What one line of an answer says.
struct Clauses {
    std::vector<ListClause> lists;
    std::vector<CostClause> costs;
    /// Words that nothing follows on the line, which may be about the lines below.
    Label heading;
    /// What those words would say of a number alone on the next line.
    Senses heading_senses = 0;
    bool has_words = false;
    bool denies_route = false;
    /// It gives the route as `[]`.
    bool has_empty_route = false;
};

/// `text` is all that the tokens are views of, and `above` the `heading_senses` of the line before.
Clauses parse_clauses(const Tokens& tokens, const Problem& problem, std::string_view text, Senses above);

}  // namespace astar::answer
