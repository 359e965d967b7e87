#include "astar/grade/order_judge.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "astar/model/error.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

constexpr Latitude no_latitude{false, false, false};

constexpr std::array<std::pair<Ties, std::string_view>, 4> tie_flags{
    {{Ties::h, " --ties h"}, {Ties::fifo, " --ties fifo"}, {Ties::lifo, " --ties lifo"}, {Ties::name, " --ties name"}}};

using FlaggedRules = std::pair<std::string, Rules>;

std::vector<FlaggedRules> with_each_order(const FlaggedRules& base, bool is_grid) {
    std::vector<FlaggedRules> all;
    const auto add = [&](std::string_view name) -> Rules& {
        return all.emplace_back(formatted("{} --order {}", base.first, name), base.second).second;
    };
    NeighbourOrder order{Direction::up, Direction::down, Direction::left, Direction::right};
    for (bool more = is_grid; more; more = std::next_permutation(order.begin(), order.end())) {
        std::string letters;
        for (const Direction way : order) letters += "udlr"[static_cast<std::size_t>(way)];
        add(letters).order = order;
    }
    add("name").sort_by = SortBy::name;
    add("h").sort_by = SortBy::h;
    return all;
}

}  // namespace

OrderJudge::OrderJudge(const Problem& problem, Latitude latitude) {
    Conduct conduct{problem, latitude};
    Rules& rules = conduct.problem.rules;
    rules.nearest = false;
    if (!conduct.is_one_loop()) conduct.latitude = no_latitude;
    right_.emplace_back(conduct);
    if (conduct.latitude.mark && conduct.facts().takes == Takes::newest && !rules.tree) {
        rules.mark = rules.chosen_mark() == Mark::expanded ? Mark::discovered : Mark::expanded;
        right_.emplace_back(conduct);
    }
}

Judgement OrderJudge::judge(const PlaceList& list) {
    const Conduct& conduct = right_.front().conduct();
    const ListedPlaces order(conduct.problem, list);
    const FollowedOrder followed = follow(order, Reasons::given);
    if (!followed.wrong_step || followed.gave_up) {
        if (std::optional<Judgement> reproduced = reproduce(order)) return *reproduced;
    }
    if (!followed.wrong_step) {
        return {.reason =
                    formatted("the order is right for {}, with choices of its own among equals", conduct.facts().label),
                .cost = followed.cost};
    }
    if (followed.gave_up) {
        throw Error::question("one place of this order stands for several entries, too often to try them all",
                              "hold it to one rule with --ties and --order");
    }
    Judgement judgement{Judgement::Kind::misordered, followed.reason, followed.wrong_step};
    name_mistakes(order, judgement);
    return judgement;
}

bool OrderJudge::exposes(const Mistake& mistake) const {
    const Conduct& right = right_.front().conduct();
    // A search that goes on for longer has expanded some place twice, and is cut off.
    const std::size_t most_steps = 8 * std::size_t{right.problem.size()};
    const std::vector<Conduct> wrong = mistake.made_by(right);
    if (wrong.empty()) return false;
    const bool ties_vary = right.latitude.ties && right.ranks_entries();
    return std::all_of(tie_flags.begin(), ties_vary ? tie_flags.end() : tie_flags.begin() + 1, [&](const auto& tie) {
        Conduct settled = wrong.front();
        settled.latitude = no_latitude;
        if (ties_vary) settled.problem.rules.ties = tie.first;
        const FollowedOrder followed = follow(Searcher(settled).lead(most_steps), Reasons::left_out);
        return followed.wrong_step && *followed.wrong_step <= most_steps && !followed.gave_up;
    });
}

/// As the searcher that follows it furthest.
FollowedOrder OrderJudge::follow(const ListedPlaces& order, Reasons reasons) const {
    FollowedOrder furthest{0};
    bool gave_up = false;
    for (const Searcher& searcher : right_) {
        FollowedOrder followed = searcher.follow(order, reasons);
        if (!followed.wrong_step) return followed;
        gave_up = gave_up || followed.gave_up;
        if (followed.wrong_step > furthest.wrong_step) furthest = std::move(followed);
    }
    furthest.gave_up = gave_up;
    return furthest;
}

/// Those with the fewest flags come first.
std::vector<OrderJudge::Setting> OrderJudge::list_settings() const {
    const Conduct& conduct = right_.front().conduct();
    std::vector<FlaggedRules> bases;
    if (conduct.ranks_entries() && conduct.latitude.ties) {
        for (const auto& [ties, flag] : tie_flags) bases.emplace_back(flag, conduct.problem.rules).second.ties = ties;
    } else {
        bases.emplace_back("", conduct.problem.rules);
    }
    if (right_.size() > 1) {
        const Rules& other = right_.back().conduct().problem.rules;
        bases.emplace_back(other.mark == Mark::expanded ? " --mark expanded" : " --mark discovered", other);
    }
    std::vector<Setting> settings;
    settings.reserve(bases.size());
    for (const auto& [flags, rules] : bases) settings.push_back({flags, rules});
    for (const FlaggedRules& base : bases) {
        const bool by_arrival = base.second.ties == Ties::fifo || base.second.ties == Ties::lifo;
        if (!conduct.latitude.neighbour_order || (conduct.ranks_entries() && !by_arrival)) continue;
        for (const auto& [flags, rules] : with_each_order(base, conduct.problem.grid() != nullptr)) {
            settings.push_back({flags, rules});
        }
    }
    return settings;
}

std::optional<Judgement> OrderJudge::reproduce(const ListedPlaces& order) {
    const Conduct& conduct = right_.front().conduct();
    const Problem& problem = conduct.problem;
    if (settings_.empty()) settings_ = list_settings();
    for (Setting& setting : settings_) {
        if (!setting.searcher) {
            setting.searcher.emplace(Conduct{{problem.map, problem.start, problem.goals, setting.rules}, no_latitude});
        }
        const FollowedOrder followed = setting.searcher->follow(order);
        if (followed.wrong_step) continue;
        const std::string flags(trimmed(setting.flags));
        return Judgement{.reason = formatted("the order is right for {}, and is the one that solve takes{}{}",
                                             conduct.facts().label, flags.empty() ? "" : " with", setting.flags),
                         .cost = followed.cost,
                         .flags = flags};
    }
    return std::nullopt;
}

void OrderJudge::name_mistakes(const ListedPlaces& order, Judgement& judgement) {
    if (!blunderers_) {
        blunderers_.emplace();
        for (const Mistake& mistake : all_mistakes()) {
            for (const Searcher& right : right_) {
                for (Conduct& wrong : mistake.made_by(right.conduct())) {
                    blunderers_->push_back({&mistake, Searcher(std::move(wrong))});
                }
            }
        }
    }
    for (const auto& [mistake, searcher] : *blunderers_) {
        const bool is_named = !judgement.mistakes.empty() && judgement.mistakes.back() == mistake->name;
        if (is_named || searcher.follow(order).wrong_step) continue;
        judgement.reason += judgement.mistakes.empty() ? "; the whole order fits a search that " : ", or one that ";
        judgement.reason += mistake->description;
        judgement.mistakes.push_back(mistake->name);
    }
}

}  // namespace astar
