#include "astar/write/trace/trace.hpp"

#include <array>

#include "astar/write/trace/moment.hpp"
#include "astar/write/trace/search_lists.hpp"
#include "astar/write/trace/state_name.hpp"
#include "astar/write/trace/table_styles.hpp"

namespace astar {
namespace {

std::string spell_open_entry(const Trace& trace, NodeId node) {
    const Recording& recording = trace.recording;
    std::string name = state_name(trace.problem, recording.nodes[node]);
    const AlgorithmFacts& facts = facts_of(recording.algorithm);
    if (!facts.uses_g && !facts.uses_h) return recording.shows_h ? name + " h=" + recording.h(node).spell() : name;
    return formatted("{} g={} h={} f={}", name, recording.g(node).spell(), recording.h(node).spell(),
                     recording.f(node).spell());
}

void write_side(Sink& out, const Trace& trace, const SideLists& side) {
    out.write("open = ");
    write_list(out, side.open, ", ", [&](const auto& ranked) { return spell_open_entry(trace, ranked.second); });
    if (!trace.recording.has_closed_list) return;
    out.write(" closed = ");
    write_list(out, side.closed, ", ",
               [&](const auto& taken) { return state_name(trace.problem, trace.recording.nodes[taken.second]); });
}

void write_lists_line(Sink& out, const Trace& trace, const SearchLists& lists) {
    if (has_two_sides(trace.recording)) out.write("forward: ");
    write_side(out, trace, lists.of(Side::forward));
    if (has_two_sides(trace.recording)) {
        out.write(" | backward: ");
        write_side(out, trace, lists.of(Side::backward));
    }
    if (!lists.dropped.empty()) {
        out.write(" dropped = ");
        write_list(out, lists.dropped, ", ", [&](NodeId node) { return spell_open_entry(trace, node); });
    }
    out.write("\n");
}

void write_lists(Sink& out, const Trace& trace) {
    const auto write_step = [&](const SearchLists& lists) {
        if (lists.limit && lists.begins_round) out.print("limit = {}\n", lists.limit->spell());
        write_lists_line(out, trace, lists);
    };
    walk_lists(trace.recording, trace.steps, write_step, nullptr);
}

}  // namespace

void write_trace(Sink& out, const Trace& trace, TraceStyle style) {
    constexpr std::array writers{write_lists, write_aligned_trace, write_markdown_trace, write_latex_trace,
                                 write_csv_trace};
    writers[static_cast<std::size_t>(style)](out, trace);
}

void write_last_lists(Sink& out, const Trace& trace) {
    write_lists_line(out, trace, walk_lists(trace.recording, trace.steps, nullptr, nullptr));
}

}  // namespace astar
