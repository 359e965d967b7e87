#include <utility>

#include "astar/text/words.hpp"
#include "astar/write/text/json.hpp"
#include "astar/write/trace/moment.hpp"
#include "astar/write/trace/search_lists.hpp"
#include "astar/write/trace/state_name.hpp"
#include "astar/write/trace/trace.hpp"

namespace astar {
namespace {

/// The place under `key`, and the members that tell its states apart.
std::string json_state(const Trace& trace, std::string_view key, NodeId node) {
    const Problem& problem = trace.problem;
    const Recording::Entry& entry = trace.recording.nodes[node];
    std::string members = formatted(R"("{}":{})", key, json_place(problem, entry.place));
    if (const auto heading = entry.circumstance.heading) {
        members += formatted(R"(,"heading":"{}")", spell_step(step_of(*heading)));
    }
    if (!problem.rules.visit_all) return members;
    std::vector<std::string> goals;
    for (const Vertex goal : goals_left(problem, entry.circumstance)) goals.push_back(json_place(problem, goal));
    return members + formatted(R"(,"goals_left":[{}])", joined(goals, ","));
}

std::string json_entry(const Trace& trace, NodeId node) {
    const Recording& recording = trace.recording;
    const AlgorithmFacts& facts = facts_of(recording.algorithm);
    std::string members = json_state(trace, "at", node);
    if (facts.uses_g || facts.uses_h) {
        members += formatted(R"(,"g":{},"h":{},"f":{})", recording.g(node).spell(), recording.h(node).spell(),
                             recording.f(node).spell());
    } else if (recording.shows_h) {
        members += formatted(R"(,"h":{})", recording.h(node).spell());
    }
    return "{" + members + "}";
}

void write_json_side(Sink& out, const Trace& trace, std::string_view prefix, const SideLists& side) {
    out.print(R"(,"{}open":)", prefix);
    write_list(out, side.open, ",", [&](const auto& ranked) { return json_entry(trace, ranked.second); });
    out.print(R"(,"{}closed":)", prefix);
    write_list(out, side.closed, ",",
               [&](const auto& taken) { return json_place(trace.problem, trace.recording.nodes[taken.second].place); });
}

}  // namespace

void write_json_trace(Sink& out, const Trace& trace) {
    const Recording& recording = trace.recording;
    std::string_view separator;
    const auto before = [&](const SearchLists& lists) {
        out.print("{}{{{}", std::exchange(separator, ","), json_state(trace, "expands", lists.expanded));
        if (lists.limit) out.print(R"(,"limit":{})", lists.limit->spell());
        write_json_side(out, trace, "", lists.of(Side::forward));
        if (!has_two_sides(recording)) return;
        write_json_side(out, trace, "backward_", lists.of(Side::backward));
        out.print(R"(,"side":"{}")", side_name(recording.nodes[lists.expanded].side));
    };
    const auto after = [&](const SearchLists& lists) {
        if (!lists.dropped.empty()) {
            out.write(R"(,"drops":)");
            write_list(out, lists.dropped, ",", [&](NodeId node) { return json_entry(trace, node); });
        }
        out.write("}");
    };
    out.write("[");
    walk_lists(recording, trace.steps, before, after);
    out.write("]");
}

}  // namespace astar
