#include "astar/read/answer/claimed_costs.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace astar::answer {
namespace {

using StatedCosts = std::vector<const StatedCost*>;

/// Without those beside the places of a list that has a line for each, or beside a list that doesn't count.
StatedCosts costs_of_whole(const Contents& contents, const Listing* route, const Listing* order) {
    const std::vector<StatedCost>& costs = contents.costs;
    const auto first_from = [&](std::size_t line) {
        const auto is_before = [&](const StatedCost& cost) { return cost.line < line; };
        return static_cast<std::size_t>(std::partition_point(costs.begin(), costs.end(), is_before) - costs.begin());
    };
    std::vector<bool> is_dropped(costs.size());
    std::size_t dropped_to = 0;
    for (const Listing& listing : contents.listings) {
        const std::size_t first = first_from(listing.first_line);
        std::size_t end = first_from(listing.last_line + 1);
        if (first == end) continue;
        const bool is_trace =
            is_order(listing.label.role) && (listing.is_itemised || (listing.items.size() == 1 && costs.size() > 1));
        const bool has_cost_for_each = listing.is_itemised && costs[first].line < listing.last_line;
        const bool is_other_list = route && &listing != order && listing.label.role <= Role::unknown &&
                                   listing.items.size() > 1 &&
                                   (listing.last_line < route->first_line || listing.first_line > route->last_line);
        if (!is_trace && !has_cost_for_each && !is_other_list) continue;
        // Where each cost is below its place, so is the last.
        if (costs[first].line > listing.first_line && end + 1 < costs.size() &&
            costs[end].line == listing.last_line + 1)
            ++end;
        for (dropped_to = std::max(dropped_to, first); dropped_to < end; ++dropped_to) is_dropped[dropped_to] = true;
    }
    StatedCosts kept;
    for (std::size_t index = 0; index < costs.size(); ++index) {
        if (!is_dropped[index]) kept.push_back(&costs[index]);
    }
    return kept;
}

/// Programs print these where there is no route.
bool is_stand_in(const CostClause& clause) {
    const Decimal number = clause.claim.readings.front();
    return clause.is_optimum || number <= Decimal{} || number >= Decimal::whole(999'999);
}

/// Of the bare numbers on the route's own lines, one must be its cost. Failing those, one on the line above or below
/// must be its cost or its length.
ClaimedCost bare_cost(const Contents& contents, const StatedCosts& costs, const Listing& route) {
    const auto is_next_to_route = [&](std::size_t line) {
        return line + 1 == route.first_line || line == route.last_line + 1;
    };
    ClaimedCost beside;
    ClaimedCost nearby{{}, true};
    for (const StatedCost* cost : costs) {
        if (cost->clause.is_labelled) continue;
        const std::vector<Decimal>& readings = cost->clause.claim.readings;
        const bool is_beside = cost->line >= route.first_line && cost->line <= route.last_line;
        std::vector<Decimal>& into = is_beside ? beside.readings : nearby.readings;
        if (is_beside || is_next_to_route(cost->line)) into.insert(into.end(), readings.begin(), readings.end());
    }
    // Where vertices are numbers, such a line looks like a list of one.
    for (const Listing& listing : contents.listings) {
        if (listing.items.size() > 1 || listing.label.role != Role::unlabelled || !is_next_to_route(listing.first_line))
            continue;
        if (const std::optional<Decimal> number = Decimal::parse(listing.items[0].text))
            nearby.readings.push_back(*number);
    }
    return beside.readings.empty() ? nearby : beside;
}

}  // namespace

std::vector<ClaimedCost> claimed_costs(const Contents& contents, const Listing* route, const Listing* order,
                                       bool denies_route) {
    const StatedCosts costs = costs_of_whole(contents, route, order);
    const bool has_own = std::any_of(costs.begin(), costs.end(), [](const StatedCost* cost) {
        return cost->clause.is_labelled && !cost->clause.is_optimum && !cost->clause.claim.may_be_length;
    });
    std::vector<ClaimedCost> claims;
    for (const StatedCost* cost : costs) {
        const CostClause& clause = cost->clause;
        if (clause.is_labelled && !(clause.is_optimum && has_own) && !(denies_route && is_stand_in(clause)))
            claims.push_back(clause.claim);
    }
    if (denies_route || has_own) return claims;
    if (!route) {
        // A number with nothing but a drawing beside it is that route's cost or its length.
        const bool is_alone = contents.listings.empty() && costs.size() == 1 && costs[0]->is_whole_line;
        if (is_alone) claims.push_back({costs[0]->clause.claim.readings, true});
        return claims;
    }
    ClaimedCost bare = bare_cost(contents, costs, *route);
    if (!bare.readings.empty() && (claims.empty() || !bare.may_be_length)) claims.push_back(std::move(bare));
    return claims;
}

}  // namespace astar::answer
