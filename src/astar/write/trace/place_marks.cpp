#include "astar/write/trace/place_marks.hpp"

#include <array>

#include "astar/write/palette.hpp"

namespace astar {

std::vector<PlaceMark> place_marks(const Moment& moment, Vertex places) {
    using enum PlaceMark;
    const Recording& recording = moment.recording();
    std::vector<PlaceMark> marks(places);
    const auto mark_all = [&](Fate fate, PlaceMark forward, PlaceMark backward) {
        for (NodeId node = moment.round().first_node; node < moment.round().end_node; ++node) {
            const Recording::Entry& entry = recording.nodes[node];
            if (moment.fate(node) == fate) marks[entry.place] = entry.side == Side::forward ? forward : backward;
        }
    };
    mark_all(Fate::dropped, dropped, dropped);
    mark_all(Fate::open, open, open_backward);
    mark_all(Fate::expanded, closed, closed_backward);
    if (!moment.is_finished() && moment.current() != no_node) marks[recording.nodes[moment.current()].place] = current;
    return marks;
}

Colour colour_of(PlaceMark mark) {
    constexpr std::array colours{palette::floor,   palette::open,          palette::closed,
                                 palette::current, palette::open_backward, palette::closed_backward,
                                 palette::dropped};
    return colours[static_cast<std::size_t>(mark)];
}

}  // namespace astar
