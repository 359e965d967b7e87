#include "astar/write/picture/figure.hpp"

#include <algorithm>
#include <map>
#include <memory>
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

Panel replay_panel(const Problem& problem, const Replay& replay) {
    const Recording& recording = replay.recording();
    const Vertex places = problem.size();
    Panel panel = outcome_panel(problem, recording.algorithm, recording.outcome);
    if (!replay.is_finished()) panel = {panel.title, formatted("{} expanded", replay.steps_taken())};
    panel.tones.resize(places);
    for (Vertex place = 0; place < places; ++place) panel.tones[place] = static_cast<Tone>(replay.standing(place));
    return panel;
}

}  // namespace

Colour colour_of(Shading shading, Tone tone) {
    constexpr std::array by_standing{palette::floor, palette::open, palette::closed, palette::current};
    if (tone == 0 || shading == Shading::standing) return by_standing[tone % by_standing.size()];
    const palette::Ramp& ramp = shading == Shading::order ? palette::order_ramp : palette::heat_ramp;
    return palette::along(ramp, (tone - 1.0) / (darkest_tone - 1));
}

Panel outcome_panel(const Problem& problem, Algorithm algorithm, const Outcome& outcome) {
    Panel panel{std::string(label_of(algorithm)), formatted("{} expanded", outcome.expanded), outcome.route};
    // A search that had no goal has not failed to find one.
    if (problem.start == no_vertex || problem.goals.empty()) return panel;
    panel.caption += outcome.cost ? ", cost " + outcome.cost->spell() : ", no route found";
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
        // A square has no room for the six decimals that √2 brings.
        const std::string exact = cost->spell();
        const bool is_long = exact.size() > 5 && exact.find('.') != std::string::npos;
        return is_grid && is_long ? formatted("{:.1f}", cost->approximate()) : exact;
    };
    return {problem, layout, Shading::distance, {std::move(panel)}, farthest};
}

Film search_film(const Problem& problem, const Layout& layout, std::span<const Recording> recordings) {
    const auto replays = std::make_shared<std::vector<Replay>>();
    std::size_t steps = 0;
    for (const Recording& recording : recordings) {
        replays->emplace_back(recording, problem.size());
        steps = std::max(steps, recording.steps.size());
    }
    return {steps, [=](std::size_t steps_taken) {
                Figure figure{problem, layout, Shading::standing};
                for (Replay& replay : *replays) {
                    replay.seek(steps_taken);
                    figure.panels.push_back(replay_panel(problem, replay));
                }
                return figure;
            }};
}

Film spreading_film(Figure figure) {
    const std::size_t steps = figure.shading == Shading::distance ? darkest_tone : 0;
    return {steps, [whole = std::move(figure)](std::size_t darkest) {
                Figure part = whole;
                if (whole.shading != Shading::distance) return part;
                Panel& panel = part.panels.front();
                std::replace_if(
                    panel.tones.begin(), panel.tones.end(), [&](Tone tone) { return tone > darkest; }, 0);
                panel.label = [tones = panel.tones, label = panel.label](Vertex place) {
                    return tones[place] == 0 ? std::string() : label(place);
                };
                return part;
            }};
}

}  // namespace astar
