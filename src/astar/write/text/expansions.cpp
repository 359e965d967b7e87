#include "astar/write/text/expansions.hpp"

#include "astar/text/words.hpp"
#include "astar/write/text/json.hpp"
#include "astar/write/text/solution.hpp"

namespace astar {
namespace {

std::string spell_limits(const ExpansionOrder& order, std::string_view separator) {
    std::vector<std::string> limits;
    limits.reserve(order.rounds.size());
    for (const ExpansionOrder::Round& round : order.rounds) limits.push_back(round.limit.spell());
    return joined(limits, separator);
}

}  // namespace

void write_expansions(Sink& out, const Problem& problem, const ExpansionOrder& order) {
    if (!order.rounds.empty()) out.print("limits: {}\n", spell_limits(order, " "));
    out.write("expansions:");
    const std::span<const Vertex> places = order.places;
    std::size_t first = 0;
    for (std::size_t round = 1; round < order.rounds.size(); ++round) {
        write_places(out, problem, places.subspan(first, order.rounds[round].first_step - first));
        out.write(" |");
        first = order.rounds[round].first_step;
    }
    if (first < places.size()) write_places(out, problem, places.subspan(first));
    out.write("\n");
}

void write_expansion_members(Sink& out, const Problem& problem, const ExpansionOrder& order) {
    out.write(R"(,"expansions":)");
    write_json_route(out, problem, order.places);
    out.print(R"(,"limits":[{}])", spell_limits(order, ","));
}

}  // namespace astar
