#include "astar/write/trace/trace_table.hpp"

#include <algorithm>

#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "astar/write/trace/moment.hpp"
#include "astar/write/trace/state_name.hpp"

namespace astar {
namespace {

using Holds = TraceTable::Holds;
using TraceColumns = std::vector<TraceTable::Column>;

std::string spell_route_to(const Trace& trace, NodeId node, std::string_view arrow) {
    const std::vector<Vertex> places = places_to(trace.recording, node);
    const Grid* grid = trace.problem.grid();
    std::vector<std::string> parts;
    for (std::size_t index = grid ? 1 : 0; index < places.size(); ++index) {
        parts.push_back(grid ? spell_step(grid->square(places[index]) - grid->square(places[index - 1]))
                             : trace.problem.name(places[index]));
    }
    return joined(parts, grid ? " " : arrow);
}

/// The number that the algorithm goes by, if any.
std::optional<Label> deciding_number(const Recording& recording) {
    if (facts_of(recording.algorithm).uses_g) return facts_of(recording.algorithm).uses_h ? Label::f : Label::g;
    return recording.shows_h ? std::optional(Label::h) : std::nullopt;
}

void add_costs(TraceColumns& columns, const Recording& recording) {
    const auto add = [&](Label label) {
        columns.push_back(
            {std::string(meaning_of(label)), Holds::number, [&recording, label](const SearchLists& lists) {
                 return cost_of(recording, lists.expanded, label).spell();
             }});
    };
    add(Label::g);
    if (recording.shows_h) add(Label::h);
    if (deciding_number(recording) == Label::f) add(Label::f);
}

void add_lists(TraceColumns& columns, const Trace& trace) {
    const std::optional<Label> number = deciding_number(trace.recording);
    const auto add_entry = [trace, number](std::string& list, NodeId node) {
        if (!list.empty()) list += ", ";
        list += state_name(trace.problem, trace.recording.nodes[node]);
        if (number) list += ":" + cost_of(trace.recording, node, *number).spell();
    };
    const std::string suffix = number ? formatted(" ({})", meaning_of(*number)) : "";
    const auto add_frontier = [&](const std::string& heading, Side side) {
        columns.push_back({heading + suffix, Holds::list, [add_entry, side](const SearchLists& lists) {
                               std::string list;
                               for (const auto& [rank, node] : lists.of(side).open) add_entry(list, node);
                               return list;
                           }});
    };
    add_frontier(has_two_sides(trace.recording) ? "forward frontier" : "frontier", Side::forward);
    if (has_two_sides(trace.recording)) add_frontier("backward frontier", Side::backward);
    if (trace.recording.pruned.empty()) return;
    columns.push_back({"dropped" + suffix, Holds::list, [add_entry](const SearchLists& lists) {
                           std::string list;
                           for (const NodeId node : lists.dropped) add_entry(list, node);
                           return list;
                       }});
}

}  // namespace

TraceTable::TraceTable(const Trace& trace, std::string_view arrow) : trace_(trace) {
    const Recording& recording = trace.recording;
    columns_.push_back(
        {"step", Holds::number, [](const SearchLists& lists) { return std::to_string(lists.step + 1); }});
    if (!recording.rounds.empty()) {
        columns_.push_back({"limit", Holds::number, [](const SearchLists& lists) { return lists.limit->spell(); }});
    }
    if (has_two_sides(recording)) {
        columns_.push_back({"side", Holds::word, [&recording](const SearchLists& lists) {
                                return std::string(side_name(recording.nodes[lists.expanded].side));
                            }});
    }
    columns_.push_back({"node", Holds::word, [trace](const SearchLists& lists) {
                            return state_name(trace.problem, trace.recording.nodes[lists.expanded]);
                        }});
    columns_.push_back({"route", Holds::route, [trace, arrow](const SearchLists& lists) {
                            return spell_route_to(trace, lists.expanded, arrow);
                        }});
    add_costs(columns_, recording);
    add_lists(columns_, trace);
}

TraceTable::Row TraceTable::headings() const {
    Row row;
    for (const Column& column : columns_) row.push_back(column.heading);
    return row;
}

std::vector<std::size_t> TraceTable::widths() const {
    std::vector<std::size_t> widest(columns_.size());
    const auto widen = [&](const Row& cells, bool /*begins_round*/) {
        for (std::size_t at = 0; at < cells.size(); ++at) widest[at] = std::max(widest[at], display_width(cells[at]));
    };
    widen(headings(), false);
    for_each_row(widen);
    return widest;
}

void TraceTable::for_each_row(const std::function<void(const Row& cells, bool begins_round)>& visit) const {
    bool begins_round = false;
    const auto before = [&](const SearchLists& lists) { begins_round = lists.begins_round; };
    const auto after = [&](const SearchLists& lists) {
        Row row;
        for (const Column& column : columns_) row.push_back(printable(column.cell(lists)));
        visit(row, begins_round);
    };
    walk_lists(trace_.recording, trace_.steps, before, after);
}

}  // namespace astar
