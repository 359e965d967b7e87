#include "astar/write/page/page_data.hpp"

#include <array>
#include <span>
#include <utility>

#include "astar/write/markup.hpp"
#include "astar/write/page/headline.hpp"
#include "astar/write/picture/figure.hpp"
#include "astar/write/picture/shades.hpp"
#include "astar/write/text/json.hpp"

namespace astar {
namespace {

void write_page_places(Sink& out, std::string_view name, std::span<const Vertex> places) {
    write_page_list(out, name, places.size(), [&](std::size_t at) { return std::to_string(places[at]); });
}

void write_page_palette(Sink& out) {
    using namespace palette;
    constexpr auto named = std::to_array<std::pair<std::string_view, Colour>>({{"floor", palette::floor},
                                                                               {"wall", wall},
                                                                               {"open", palette::open},
                                                                               {"closed", closed},
                                                                               {"current", current},
                                                                               {"openBackward", open_backward},
                                                                               {"closedBackward", closed_backward},
                                                                               {"dropped", dropped},
                                                                               {"route", route},
                                                                               {"start", start},
                                                                               {"goal", goal},
                                                                               {"ink", ink},
                                                                               {"faintInk", faint_ink},
                                                                               {"roughInk", rough_ink},
                                                                               {"edge", edge},
                                                                               {"waypoint", waypoint},
                                                                               {"paper", paper}});
    std::string_view separator = R"("palette":{)";
    for (const auto& [name, colour] : named) {
        out.print(R"({}"{}":"{}")", std::exchange(separator, ","), name, hex_colour(colour));
    }
    out.write("},");
    write_page_list(out, "heatRamp", darkest_tone, [](std::size_t tone) {
        return json_string(hex_colour(colour_of(Shading::distance, static_cast<Tone>(tone + 1))));
    });
}

}  // namespace

void write_page_list(Sink& out, std::string_view name, std::size_t count,
                     const std::function<std::string(std::size_t)>& spell) {
    out.print("\"{}\":[", name);
    for (std::size_t index = 0; index < count; ++index) {
        if (index > 0) out.write(",");
        out.write(spell(index));
    }
    out.write("],\n");
}

void write_page_data(Sink& out, const Replayed& replayed) {
    const Problem& problem = replayed.problem;
    const Recording& first = replayed.searches.front().recording;
    const bool is_backward = problem.rules.backward;
    std::vector<Vertex> starts{problem.start};
    std::vector<Vertex> goals = problem.goals;
    if (replayed.reach) {
        // Distances run from their starts or back from the goals, and the other ends have no part in them.
        starts.insert(starts.end(), replayed.reach->further_starts.begin(), replayed.reach->further_starts.end());
        (is_backward ? starts : goals).clear();
    }

    out.print(R"({{"places":{},"backward":{},"visitsAll":{},"farthest":{},)", problem.size(), is_backward,
              problem.rules.visit_all, replayed.reach ? json_string(farthest_cost(first).spell()) : "null");
    write_page_places(out, "starts", starts);
    write_page_places(out, "goals", goals);
    write_page_places(out, "waypoints", replayed.waypoints);
    write_page_palette(out);
    write_page_map(out, replayed);
    std::string_view separator = R"("searches":[)";
    for (const ReplayedSearch& search : replayed.searches) {
        out.write(std::exchange(separator, ","));
        write_page_search(out, replayed, search);
    }
    out.write("]}");
}

}  // namespace astar
