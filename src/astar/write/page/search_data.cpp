#include <algorithm>
#include <cstdint>
#include <optional>

#include "astar/write/page/headline.hpp"
#include "astar/write/page/page_data.hpp"
#include "astar/write/text/json.hpp"

namespace astar {
namespace {

std::string page_node(NodeId node) { return node == no_node ? "-1" : std::to_string(node); }

/// An h that is 0 everywhere, as on a graph searched backwards, is no more shown than one that had no say.
bool has_estimates_to_show(const Recording& recording) {
    return std::any_of(recording.nodes.begin(), recording.nodes.end(), [](const auto& node) { return node.h != 0; });
}

void write_page_columns(Sink& out, const Recording& recording) {
    const AlgorithmFacts& facts = facts_of(recording.algorithm);
    std::vector<std::string> columns;
    const bool limits_depth = facts.keeps_only_route() && facts.drive != Drive::raising_f;
    if (limits_depth || facts.drive == Drive::in_levels) columns.emplace_back("depth");
    if (recording.shows_h) columns.emplace_back("h");
    if (facts.uses_h) columns.emplace_back("f");
    write_page_list(out, "columns", columns.size(), [&](std::size_t at) { return json_string(columns[at]); });
}

/// The h that the search used. Where it never came, the file's is given only if the two agree wherever it did.
void write_page_estimates(Sink& out, const Graph* graph, const Recording& recording) {
    std::vector<std::optional<std::string>> used(graph && has_estimates_to_show(recording) ? graph->size() : 0);
    bool is_as_given = true;
    for (NodeId node = 0; node < recording.nodes.size() && !used.empty(); ++node) {
        const Vertex vertex = recording.nodes[node].place;
        if (used[vertex]) continue;
        used[vertex] = recording.h(node).spell();
        is_as_given = is_as_given && used[vertex] == graph->estimate(vertex).spell();
    }
    write_page_list(out, "estimates", used.size(), [&](std::size_t vertex) -> std::string {
        if (!used[vertex] && !is_as_given) return "null";
        return json_string(used[vertex].value_or(graph->estimate(static_cast<Vertex>(vertex)).spell()));
    });
}

void write_page_nodes(Sink& out, const Rules& rules, const Recording& recording) {
    const std::vector<Recording::Entry>& nodes = recording.nodes;
    const auto column = [&](std::string_view name, bool is_wanted, const auto& value_of) {
        write_page_list(out, name, is_wanted ? nodes.size() : 0,
                        [&](std::size_t node) { return std::to_string(value_of(static_cast<NodeId>(node))); });
    };
    Numbering<Ticks> costs;
    out.write(R"("nodes":{)");
    write_page_list(out, "parent", nodes.size(), [&](std::size_t node) { return page_node(nodes[node].parent); });
    write_page_list(out, "replaces", nodes.size(), [&](std::size_t node) { return page_node(nodes[node].replaces); });
    column("place", true, [&](NodeId node) { return nodes[node].place; });
    column("rank", true, [&](NodeId node) { return nodes[node].rank; });
    column("g", true, [&](NodeId node) { return costs.number_of(nodes[node].g); });
    column("h", recording.shows_h, [&](NodeId node) { return costs.number_of(nodes[node].h); });
    column("f", recording.shows_h, [&](NodeId node) { return costs.number_of(recording.f(node).ticks()); });
    column("heading", rules.turn_cost != Decimal{}, [&](NodeId node) {
        const std::optional<Direction> heading = nodes[node].circumstance.heading;
        return heading ? static_cast<int>(*heading) : -1;
    });
    column("goalsLeft", rules.visit_all, [&](NodeId node) { return nodes[node].circumstance.goals_left; });
    column("side", facts_of(recording.algorithm).has_two_sides(),
           [&](NodeId node) { return static_cast<int>(nodes[node].side); });
    out.print(R"("count":{}}},)", nodes.size());
    write_page_list(out, "costs", costs.values().size(),
                    [&](std::size_t at) { return json_string(Cost(costs.values()[at], recording.unit).spell()); });
}

void write_page_steps(Sink& out, const Recording& recording) {
    const std::vector<Recording::Step>& steps = recording.steps;
    out.write(R"("steps":{)");
    write_page_list(out, "expanded", steps.size(), [&](std::size_t at) { return page_node(steps[at].expanded); });
    write_page_list(out, "nodesAfter", steps.size(), [&](std::size_t at) { return page_node(steps[at].nodes_after); });
    write_page_list(out, "prunedAfter", recording.pruned.empty() ? 0 : steps.size(),
                    [&](std::size_t at) { return std::to_string(steps[at].pruned_after); });
    out.print(R"("count":{}}},)", steps.size());
    write_page_list(out, "pruned", recording.pruned.size(),
                    [&](std::size_t at) { return page_node(recording.pruned[at]); });
    write_page_list(out, "rounds", recording.rounds.size(), [&](std::size_t at) {
        const Recording::Round& round = recording.rounds[at];
        return formatted(R"({{"limit":"{}","firstStep":{},"firstNode":{}}})", round.limit.spell(), round.first_step,
                         round.first_node);
    });
}

}  // namespace

void write_page_search(Sink& out, const Replayed& replayed, const ReplayedSearch& search) {
    const Recording& recording = search.recording;
    const AlgorithmFacts& facts = facts_of(recording.algorithm);
    const SearchCaption caption = caption_of(replayed, search);
    const std::vector<Vertex>& route = search.outcome.route;
    out.print(R"({{"title":{},"result":{},)", json_string(caption.title), json_string(caption.result));
    write_page_list(out, "badges", caption.badges.size(),
                    [&](std::size_t at) { return json_string(caption.badges[at]); });
    write_page_columns(out, recording);
    write_page_estimates(out, replayed.problem.graph(), recording);
    write_page_nodes(out, replayed.problem.rules, recording);
    write_page_steps(out, recording);
    write_page_list(out, "route", route.size(), [&](std::size_t at) { return std::to_string(route[at]); });
    out.print(R"("isCutShort":{},"isFound":{},"hasClosedList":{},"addsUp":{},"firstNodes":{}}})", search.is_cut_short(),
              search.outcome.cost || replayed.reach, recording.has_closed_list, facts.uses_h && facts.uses_g,
              recording.first_nodes);
}

}  // namespace astar
