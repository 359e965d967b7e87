#include "astar/write/text/trace.hpp"

#include <deque>
#include <map>
#include <utility>

#include "astar/write/text/json.hpp"

namespace astar {
namespace {

struct Lists {
    /// By rank.
    std::map<std::uint32_t, NodeId> open;
    std::deque<Vertex> closed;
};

/// Calls `show(lists)` before each expansion.
template <typename Show>
void before_each_step(const Rules& rules, const Recording& recording, Show show) {
    // Under the further rules a place can be closed with one heading, or set of goals, and open with another.
    const bool opening_reopens = rules.reopen && rules.turn_cost == Decimal{} && !rules.visit_all;
    Lists lists;
    NodeId next_node = 0;
    for (std::size_t step = 0; step < recording.steps.size(); ++step) {
        for (; next_node < recording.nodes_after(step); ++next_node) {
            const Recording::Entry& node = recording.nodes[next_node];
            if (node.replaces != no_node) lists.open.erase(recording.nodes[node.replaces].rank);
            if (opening_reopens) std::erase(lists.closed, node.place);
            lists.open.emplace(node.rank, next_node);
        }
        show(lists);
        const Recording::Entry& expanded = recording.nodes[recording.steps[step].expanded];
        lists.open.erase(expanded.rank);
        if (!rules.tree) lists.closed.push_front(expanded.place);
    }
}

template <typename Items, typename Spell>
void write_list(Sink& out, const Items& items, std::string_view separator, Spell spell) {
    out.write("[");
    bool is_first = true;
    for (const auto& item : items) {
        if (!std::exchange(is_first, false)) out.write(separator);
        out.write(spell(item));
    }
    out.write("]");
}

bool uses_costs(Algorithm algorithm) { return algorithm != Algorithm::bfs && algorithm != Algorithm::dfs; }

}  // namespace

void write_trace(Sink& out, const Problem& problem, const Recording& recording) {
    const auto spell_entry = [&](const auto& ranked) {
        const NodeId node = ranked.second;
        std::string entry = problem.name(recording.nodes[node].place);
        if (!uses_costs(recording.algorithm)) return entry;
        return formatted("{} g={} h={} f={}", entry, recording.g(node).spell(), recording.h(node).spell(),
                         recording.f(node).spell());
    };
    before_each_step(problem.rules, recording, [&](const Lists& lists) {
        out.write("open = ");
        write_list(out, lists.open, ", ", spell_entry);
        if (!problem.rules.tree) {
            out.write(" closed = ");
            write_list(out, lists.closed, ", ", [&](Vertex place) { return problem.name(place); });
        }
        out.write("\n");
    });
}

void write_json_trace(Sink& out, const Problem& problem, const Recording& recording) {
    const auto place_of = [&](NodeId node) { return json_place(problem, recording.nodes[node].place); };
    const auto spell_entry = [&](const auto& ranked) {
        const NodeId node = ranked.second;
        if (!uses_costs(recording.algorithm)) return formatted(R"({{"at":{}}})", place_of(node));
        return formatted(R"({{"at":{},"g":{},"h":{},"f":{}}})", place_of(node), recording.g(node).spell(),
                         recording.h(node).spell(), recording.f(node).spell());
    };
    out.write("[");
    std::string_view separator;
    before_each_step(problem.rules, recording, [&](const Lists& lists) {
        out.print(R"({}{{"expands":{},"open":)", std::exchange(separator, ","), place_of(lists.open.begin()->second));
        write_list(out, lists.open, ",", spell_entry);
        out.write(R"(,"closed":)");
        write_list(out, lists.closed, ",", [&](Vertex place) { return json_place(problem, place); });
        out.write("}");
    });
    out.write("]");
}

}  // namespace astar
