#pragma once

// Each algorithm written out by itself, from the manual, with lists that are scanned and routes that are copied.
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "naive_world.hpp"

namespace astar::naive {

/// Costs that differ at all differ by far more than this keeps.
inline long long exact(double cost) { return std::llround(cost * 1e7); }

struct Path {
    std::vector<int> places;
    double g = 0;
    int age = 0;

    int last() const { return places.back(); }
    bool holds(int place) const { return std::ranges::count(places, place) > 0; }
    Path then(Link link, int new_age = 0) const {
        Path longer{places, g + link.cost, new_age};
        longer.places.push_back(link.to);
        return longer;
    }
};

class Searcher {
public:
    std::optional<Path> found;
    std::vector<int> expansions;
    std::vector<double> limits;

    Searcher(const World& world, const Rules& rules) : world_(world), rules_(rules) {
        const Algorithm algorithm = rules.algorithm;
        if (algorithm == Algorithm::bidirectional) {
            from_both_ends();
            return;
        }
        if (algorithm == Algorithm::dls) limited(*rules.depth, INFINITY);
        if (algorithm == Algorithm::ids || algorithm == Algorithm::idastar) deepen(algorithm == Algorithm::idastar);
        if (algorithm == Algorithm::beam) beam();
        if (algorithm == Algorithm::hill) climb();
        if (algorithm <= Algorithm::greedy) with_open_list();
        if (found && rules.backward) std::reverse(found->places.begin(), found->places.end());
    }

private:
    struct Lists {
        std::vector<Path> open;
        std::map<int, Path> best;
        std::set<int> closed;
        int clock = 0;
    };

    double h(int place) const { return (rules_.backward ? world_.h_back : world_.h)[place]; }
    bool is_goal(int place) const {
        return rules_.backward ? place == world_.start : std::ranges::count(world_.goals, place) > 0;
    }

    std::vector<Link> links(int place, bool backward) const {
        std::vector<Link> tried = (backward ? world_.in : world_.out)[place];
        const auto key = [&](Link link) {
            const double estimate = (backward ? world_.h_back : world_.h)[link.to];
            return std::pair(rules_.sort_by == SortBy::h ? exact(estimate) : 0, link.to);
        };
        if (rules_.sort_by != SortBy::none) std::ranges::stable_sort(tried, {}, key);
        return tried;
    }

    std::vector<Path> first_paths() {
        std::vector<Path> paths;
        for (const int place : rules_.backward ? world_.goals : std::vector{world_.start}) {
            paths.push_back({{place}, 0, static_cast<int>(paths.size())});
            if (rules_.goal_test == GoalTest::generated && is_goal(place)) found = paths.back();
        }
        return paths;
    }

    /// The successors of a path that is taken; none if that ends the search.
    std::vector<Path> take(const Path& path, bool is_at_limit = false) {
        expansions.push_back(path.last());
        if (is_goal(path.last())) found = path;
        std::vector<Path> successors;
        for (const Link link : links(path.last(), rules_.backward)) {
            if (found || is_at_limit) break;
            successors.push_back(path.then(link));
            if (rules_.goal_test == GoalTest::generated && is_goal(link.to)) found = successors.back();
        }
        return found ? std::vector<Path>() : successors;
    }

    std::vector<Path>::iterator least(std::vector<Path>& open) const {
        const bool is_informed = rules_.algorithm == Algorithm::astar || rules_.algorithm == Algorithm::greedy;
        return std::ranges::min_element(open, {}, [&](const Path& path) {
            const double estimate = is_informed ? h(path.last()) : 0;
            const double f = estimate + (rules_.algorithm == Algorithm::greedy ? 0 : path.g);
            const std::map<Ties, long long> ties{
                {Ties::h, exact(estimate)}, {Ties::fifo, path.age}, {Ties::lifo, -path.age}, {Ties::name, 0}};
            return std::tuple(exact(f), ties.at(rules_.ties), path.last(), path.age);
        });
    }

    static void offer(Lists& lists, Path path, bool may_reopen) {
        const auto known = lists.best.find(path.last());
        if (known != lists.best.end() && exact(path.g) >= exact(known->second.g)) return;
        if (lists.closed.contains(path.last()) && !may_reopen) return;
        std::erase_if(lists.open, [&](const Path& other) { return other.last() == path.last(); });
        path.age = lists.clock++;
        lists.open.push_back(lists.best[path.last()] = path);
    }

    void with_open_list() {
        const bool is_stack = rules_.algorithm == Algorithm::dfs;
        const bool is_blind = is_stack || rules_.algorithm == Algorithm::bfs;
        Lists lists;
        for (const Path& path : first_paths()) offer(lists, path, false);
        while (!found && !lists.open.empty()) {
            const auto next = is_blind ? lists.open.begin() : least(lists.open);
            const Path path = *next;
            lists.open.erase(next);
            if (!lists.closed.insert(path.last()).second && is_blind && !rules_.tree) continue;
            std::vector<Path> fresh;
            for (Path& successor : take(path)) {
                successor.age = lists.clock++;
                if (rules_.tree) {
                    if (!path.holds(successor.last())) fresh.push_back(successor);
                } else if (!is_blind) {
                    offer(lists, successor, rules_.reopen);
                } else if (rules_.mark == Mark::expanded || lists.best.emplace(successor.last(), successor).second) {
                    fresh.push_back(successor);
                }
            }
            lists.open.insert(is_stack ? lists.open.begin() : lists.open.end(), fresh.begin(), fresh.end());
        }
    }

    void descend(const Path& path, std::size_t depth, double limit) {
        const bool is_at_limit = path.places.size() - 1 == depth;
        took_at_limit_ = took_at_limit_ || is_at_limit;
        for (const Path& successor : take(path, is_at_limit)) {
            if (found || path.holds(successor.last())) continue;
            const double f = successor.g + h(successor.last());
            if (f > limit + 1e-7) {
                next_limit_ = std::min(next_limit_, f);
            } else {
                descend(successor, depth, limit);
            }
        }
    }

    void limited(std::size_t depth, double limit) {
        took_at_limit_ = false;
        next_limit_ = INFINITY;
        for (const Path& path : first_paths()) {
            if (!found) descend(path, depth, limit);
        }
    }

    void deepen(bool by_f) {
        double limit = INFINITY;
        for (const Path& path : first_paths()) limit = std::min(limit, h(path.last()));
        for (std::size_t depth = 0;; ++depth, limit = next_limit_) {
            limits.push_back(by_f ? limit : static_cast<double>(depth));
            by_f ? limited(SIZE_MAX, limit) : limited(depth, INFINITY);
            if (found || (by_f ? std::isinf(next_limit_) : !took_at_limit_)) return;
        }
    }

    void sort_by_h(std::vector<Path>& paths) const {
        std::ranges::stable_sort(paths, {},
                                 [&](const Path& path) { return std::pair(exact(h(path.last())), path.last()); });
    }

    void beam() {
        std::set<int> levelled;
        std::vector<Path> level = first_paths();
        sort_by_h(level);
        while (!found && !level.empty()) {
            for (const Path& path : level) levelled.insert(path.last());
            std::set<int> seen = levelled;
            std::vector<Path> next;
            for (const Path& path : level) {
                if (found) return;
                for (const Path& successor : take(path)) {
                    if (seen.insert(successor.last()).second) next.push_back(successor);
                }
            }
            sort_by_h(next);
            next.resize(std::min<std::size_t>(next.size(), rules_.width));
            level = next;
        }
    }

    void climb() {
        std::vector<Path> choices = first_paths();
        for (double height = INFINITY; !found && !choices.empty();) {
            sort_by_h(choices);
            const Path path = choices.front();
            if (h(path.last()) > height - 1e-7) return;
            height = h(path.last());
            choices = take(path);
        }
    }

    void from_both_ends() {
        std::array<Lists, 2> sides;
        offer(sides[0], {{world_.start}}, false);
        for (const int goal : world_.goals) offer(sides[1], {{goal}}, false);
        if (sides[1].best.contains(world_.start)) {
            expansions = {world_.start};
            found = sides[0].open[0];
            return;
        }
        while (!sides[0].open.empty() && !sides[1].open.empty()) {
            const std::array<double, 2> least_g{least(sides[0].open)->g, least(sides[1].open)->g};
            if (found && exact(least_g[0] + least_g[1]) >= exact(found->g)) return;
            const bool is_back = exact(least_g[1]) < exact(least_g[0]);
            Lists& own = sides[is_back];
            const Path path = *least(own.open);
            own.open.erase(least(own.open));
            own.closed.insert(path.last());
            expansions.push_back(path.last());
            for (const Link link : links(path.last(), is_back)) {
                offer(own, path.then(link), false);
                const auto met = sides[!is_back].best.find(link.to);
                if (met == sides[!is_back].best.end()) continue;
                const double cost = path.g + link.cost + met->second.g;
                if (found && exact(cost) >= exact(found->g)) continue;
                found = {is_back ? met->second.places : path.places, cost};
                const std::vector<int>& rest = is_back ? path.places : met->second.places;
                found->places.insert(found->places.end(), rest.rbegin(), rest.rend());
            }
        }
    }

    const World& world_;
    Rules rules_;
    bool took_at_limit_ = false;
    double next_limit_ = INFINITY;
};

}  // namespace astar::naive
