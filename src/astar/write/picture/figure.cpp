#include "astar/write/picture/figure.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "astar/model/limits.hpp"
#include "astar/model/replay.hpp"
#include "astar/text/format.hpp"
#include "astar/write/picture/shades.hpp"

namespace astar {
namespace {

Tone tone_on_ramp(double value, double greatest) {
    return static_cast<Tone>(1 + (greatest > 0 ? value / greatest * (darkest_tone - 1) : 0));
}

/// A tour doubles back on itself, so its line alone does not tell which goal comes first.
std::function<std::string(Vertex)> order_of_visits(const Problem& problem, std::span<const Vertex> route) {
    std::map<Vertex, std::string> ordinals;
    for (const Vertex place : route) {
        if (!problem.is_goal(place)) continue;
        static_assert(limits::goals_to_visit < 21, "21st is not spelt");
        constexpr std::array endings{"st", "nd", "rd", "th"};
        const std::size_t earlier = ordinals.size();
        ordinals.try_emplace(place, formatted("{}{}", earlier + 1, endings[std::min(earlier, endings.size() - 1)]));
    }
    return [ordinals](Vertex place) { return ordinals.contains(place) ? ordinals.at(place) : std::string(); };
}

std::function<std::string(Vertex)> numbers_at(const Problem& problem, std::shared_ptr<const Recording> recording,
                                              Moment moment, Label label) {
    std::vector<NodeId> nodes = moment.nodes_to_label(label, problem.size());
    return [recording = std::move(recording), moment = std::move(moment), nodes = std::move(nodes), label,
            is_grid = problem.grid() != nullptr](Vertex place) {
        std::string number = moment.spell(label, nodes[place], is_grid);
        if (is_grid || number.empty()) return number;
        return label == Label::order ? "#" + number : formatted("{}={}", meaning_of(label), number);
    };
}

Panel moment_panel(const Figure& figure, const std::shared_ptr<const Recording>& kept, std::size_t steps_taken) {
    const Problem& problem = figure.problem;
    const Recording& recording = *kept;
    Moment moment(recording, steps_taken);
    Panel panel =
        outcome_panel(problem, recording.algorithm, recording.outcome, moment.is_finished() && is_cut_off(recording));
    if (!moment.is_finished()) {
        panel.caption = formatted("{} expanded", moment.steps_taken());
        if (moment.round().limit) panel.caption += ", limit " + moment.round().limit->spell();
        panel.route.clear();
        panel.label = nullptr;
        // Without a closed list, the route so far is all that the search remembers.
        if (!recording.has_closed_list) panel.route = moment.route();
        if (problem.rules.backward) std::reverse(panel.route.begin(), panel.route.end());
    }
    for (const PlaceMark mark : place_marks(moment, problem.size())) panel.tones.push_back(static_cast<Tone>(mark));
    if (figure.numbers) panel.label = numbers_at(problem, kept, std::move(moment), *figure.numbers);
    return panel;
}

}  // namespace

Colour colour_of(Shading shading, Tone tone) {
    if (tone == 0 || shading == Shading::standing) return colour_of(static_cast<PlaceMark>(tone));
    const palette::Ramp& ramp = shading == Shading::order ? palette::order_ramp : palette::heat_ramp;
    return palette::along(ramp, (tone - 1.0) / (darkest_tone - 1));
}

std::string outcome_caption(const Problem& problem, const Outcome& outcome, bool gave_up) {
    std::string caption = formatted("{} expanded", outcome.expanded);
    // A search that had no goal has not failed to find one.
    if (problem.start == no_vertex || problem.goals.empty()) return caption;
    if (outcome.cost) return caption + ", cost " + outcome.cost->spell();
    if (gave_up) return caption + ", gave up";
    return caption + (outcome.route.empty() ? ", no route found" : ", no route: this one comes nearest");
}

Panel outcome_panel(const Problem& problem, Algorithm algorithm, const Outcome& outcome, bool gave_up) {
    Panel panel{std::string(label_of(algorithm)), outcome_caption(problem, outcome, gave_up), outcome.route};
    panel.shows_estimates =
        (facts_of(algorithm).uses_h || problem.rules.sort_by == SortBy::h) && !problem.rules.backward;
    if (problem.rules.visit_all && problem.goals.size() > 1) panel.label = order_of_visits(problem, outcome.route);
    return panel;
}

std::vector<Tone> tones_by_order(std::span<const Vertex> expanded, Vertex places) {
    std::vector<Tone> tones(places);
    // Repeats take no share of the ramp, or a tree search would leave nearly every place in one tone.
    std::vector<Vertex> firsts;
    for (const Vertex place : expanded) {
        if (std::exchange(tones[place], 1) == 0) firsts.push_back(place);
    }
    for (std::size_t turn = 0; turn < firsts.size(); ++turn) {
        tones[firsts[turn]] = tone_on_ramp(static_cast<double>(turn), static_cast<double>(firsts.size() - 1));
    }
    return tones;
}

Figure heat_map(const Problem& problem, const Layout& layout,
                const std::function<std::optional<Cost>(Vertex)>& cost_to) {
    const Vertex places = problem.size();
    Cost farthest;
    double greatest = 0;
    for (Vertex place = 0; place < places; ++place) {
        if (const auto cost = cost_to(place); cost && cost->approximate() > greatest) {
            farthest = *cost;
            greatest = cost->approximate();
        }
    }

    Panel panel{problem.rules.backward ? "Cost to the goal" : "Cost from the start"};
    panel.tones.resize(places);
    for (Vertex place = 0; place < places; ++place) {
        if (const auto cost = cost_to(place)) panel.tones[place] = tone_on_ramp(cost->approximate(), greatest);
    }
    panel.label = [cost_to, is_grid = problem.grid() != nullptr](Vertex place) -> std::string {
        const auto cost = cost_to(place);
        if (!cost) return {};
        return is_grid ? spell_briefly(*cost) : cost->spell();
    };
    return {problem, layout, Shading::distance, {std::move(panel)}, farthest};
}

Film search_film(Figure blank, std::vector<Recording> recordings, std::vector<Vertex> waypoints) {
    using enum PlaceMark;
    std::vector<std::size_t> lengths;
    std::set marks{open, closed, current};
    for (const Recording& recording : recordings) {
        lengths.push_back(recording.steps.size());
        if (has_two_sides(recording)) marks.insert({open_backward, closed_backward});
        if (!recording.pruned.empty()) marks.insert(dropped);
    }
    std::sort(lengths.begin(), lengths.end());
    const std::size_t most_end_by = lengths[lengths.size() * 2 / 3];
    blank.shading = Shading::standing;
    blank.marks.assign(marks.begin(), marks.end());

    const auto kept = std::make_shared<const std::vector<Recording>>(std::move(recordings));
    const auto at = [blank = std::move(blank), kept, waypoints = std::move(waypoints)](std::size_t steps_taken) {
        Figure figure = blank;
        for (std::size_t index = 0; index < kept->size(); ++index) {
            // A panel's labels read the recording, and may outlive the film.
            const std::shared_ptr<const Recording> recording(kept, &(*kept)[index]);
            figure.panels.push_back(moment_panel(blank, recording, steps_taken));
            if (steps_taken >= recording->steps.size()) figure.panels.back().waypoints = waypoints;
        }
        return figure;
    };
    return {lengths.back(), at, lengths.back() > 4 * most_end_by ? most_end_by : 0};
}

Figure last_still_of(const Film& film) {
    Figure figure = film.at(film.steps);
    std::erase_if(figure.marks, [&](PlaceMark mark) {
        return std::none_of(figure.panels.begin(), figure.panels.end(), [&](const Panel& panel) {
            return std::find(panel.tones.begin(), panel.tones.end(), static_cast<Tone>(mark)) != panel.tones.end();
        });
    });
    return figure;
}

Film spreading_film(Figure figure) {
    const std::size_t steps = figure.shading == Shading::distance ? darkest_tone : 0;
    return {steps, [whole = std::move(figure)](std::size_t darkest) {
                Figure part = whole;
                if (whole.shading != Shading::distance) return part;
                Panel& panel = part.panels.front();
                std::replace_if(
                    panel.tones.begin(), panel.tones.end(), [&](Tone tone) { return tone > darkest; }, 0);
                if (!panel.label) return part;
                panel.label = [tones = panel.tones, label = panel.label](Vertex place) {
                    return tones[place] == 0 ? std::string() : label(place);
                };
                return part;
            }};
}

}  // namespace astar
