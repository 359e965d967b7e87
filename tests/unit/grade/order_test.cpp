#include <algorithm>
#include <deque>
#include <map>
#include <random>
#include <set>

#include "astar/solve/watch.hpp"
#include "astar/text/format.hpp"
#include "graded.hpp"

namespace astar {
namespace {

using Order = std::vector<int>;

/// A problem as a student's program holds it. It shares no code with the product.
struct Sketch {
    std::vector<std::vector<std::pair<int, int>>> ways;
    std::vector<int> h;
    int goal = 0;
    /// Of a square maze; zero for a graph.
    int side = 0;
    std::string text;
};

Sketch sketch_maze(std::mt19937& random) {
    constexpr int side = 3;
    std::string squares(side * side, '.');
    for (char& square : squares) square = "....~~5#"[random() % 8];
    const int goal = 4 + static_cast<int>(random() % 5);
    squares[0] = 'S';
    squares[goal] = 'G';
    Sketch sketch{decltype(Sketch::ways)(squares.size()), {}, goal, side, {}};
    for (int at = 0; at < side * side; ++at) {
        const auto distance = [&](int to) { return std::abs(at / side - to / side) + std::abs(at % side - to % side); };
        sketch.h.push_back(distance(goal));
        for (int to = 0; to < side * side; ++to) {
            const char entered = squares[to];
            if (distance(to) == 1 && entered != '#')
                sketch.ways[at].emplace_back(to, entered == '~' ? 3 : entered == '5' ? 5 : 1);
        }
        sketch.text += squares.substr(at, 1) + (at % side == side - 1 ? "\n" : "");
    }
    return sketch;
}

Sketch sketch_graph(std::mt19937& random) {
    constexpr int size = 7;
    Sketch sketch{decltype(Sketch::ways)(size), {}, size - 1, 0, formatted("start: v0\ngoal: v{}\n", size - 1)};
    for (int from = 0; from < size; ++from) {
        sketch.h.push_back(from == sketch.goal ? 0
                                               : static_cast<int>(random() % 3 * (random() % 6)) + (from == 0 ? 1 : 0));
        sketch.text += formatted("vertex: v{0}\nh(v{0}) = {1}\n", from, sketch.h.back());
        for (int to = 0; to < size; ++to) {
            if (to == from || random() % 3 != 0) continue;
            sketch.ways[from].emplace_back(to, random() % 5 + (to == sketch.goal ? 4 : 0));
            sketch.text += formatted("v{} -> v{} {}\n", from, to, sketch.ways[from].back().second);
        }
    }
    return sketch;
}

/// Makes choices at random or, run after run, in every way that there is.
class Fate {
public:
    explicit Fate(std::mt19937* random = nullptr) : random_(random) {}

    std::size_t pick(std::size_t count) {
        if (random_) return (*random_)() % count;
        if (next_ == made_.size()) made_.emplace_back(0, count);
        return made_[next_++].first;
    }
    bool begin_again() {
        next_ = 0;
        while (!made_.empty() && ++made_.back().first == made_.back().second) made_.pop_back();
        return !made_.empty();
    }

private:
    std::mt19937* random_;
    std::vector<std::pair<std::size_t, std::size_t>> made_;
    std::size_t next_ = 0;
};

/// A student's search, with a list that it scans.
struct Student {
    const Sketch& sketch;
    std::string_view algorithm;
    std::string_view mistake;
    bool marks_late = false;

    struct Waiting {
        int place;
        int g;
    };
    std::deque<Waiting> open{{0, 0}};
    std::map<int, int> best{{0, 0}};
    std::set<int> closed{};

    bool ranks() const { return algorithm != "bfs" && algorithm != "dfs"; }
    int key(const Waiting& entry) const {
        if (mistake == "g-alone" || algorithm == "dijkstra") return entry.g;
        return sketch.h[entry.place] + (mistake == "h-alone" || algorithm == "greedy" ? 0 : entry.g);
    }

    Waiting take(Fate& fate) {
        std::vector<std::size_t> due{0};
        for (std::size_t index = 1; ranks() && index < open.size(); ++index) {
            if (key(open[index]) < key(open[due[0]])) due.clear();
            if (due.empty() || key(open[index]) == key(open[due[0]])) due.push_back(index);
        }
        const auto taken = open.begin() + static_cast<int>(due[fate.pick(due.size())]);
        const Waiting entry = *taken;
        open.erase(taken);
        return entry;
    }

    bool admits(int to, int g) {
        if (!best.contains(to) || mistake == "no-closed-list") return true;
        if (!ranks()) return marks_late && !closed.contains(to);
        return g < best[to] && mistake != "never-lowers" && (!closed.contains(to) || mistake == "reopens");
    }

    /// Empty if it goes on for too long.
    std::optional<Order> run(Fate& fate) && {
        Order order;
        while (!open.empty()) {
            if (order.size() > 60) return std::nullopt;
            const auto [at, g] = take(fate);
            order.push_back(mistake == "swaps-axes" ? at % sketch.side * sketch.side + at / sketch.side : at);
            if (g == best[at] || !ranks()) closed.insert(at);
            if (at == sketch.goal) break;
            std::vector<Waiting> fresh;
            for (const auto& [to, cost] : sketch.ways[at]) {
                if (to == sketch.goal && mistake == "early-goal") return order.push_back(to), order;
                const int next_g = g + (mistake.starts_with("ignores") ? 1 : cost);
                if (admits(to, next_g)) fresh.push_back({to, next_g});
            }
            for (std::size_t left = fresh.size(); left > 0; --left) {
                if (!ranks()) std::swap(fresh[left - 1], fresh[fate.pick(left)]);
                const Waiting entry = fresh[left - 1];
                const bool keeps_old = mistake == "no-closed-list" || mistake == "stale-entries";
                if (!keeps_old) std::erase_if(open, [&](const Waiting& old) { return old.place == entry.place; });
                best[entry.place] = entry.g;
                closed.erase(entry.place);
                algorithm == "dfs" ? open.push_front(entry) : open.push_back(entry);
            }
        }
        return order;
    }
};

/// Every right order, with and without the goal.
std::set<Order> right_orders(const Sketch& sketch, std::string_view algorithm) {
    std::set<Order> orders;
    for (const bool marks_late : {false, algorithm == "dfs"}) {
        Fate fate;
        do {
            Order order = Student{sketch, algorithm, "", marks_late}.run(fate).value();
            orders.insert(order);
            if (order.back() == sketch.goal) order.pop_back();
            orders.insert(order);
        } while (fate.begin_again());
    }
    return orders;
}

PlaceList as_listed(const Problem& problem, const Order& order) {
    std::vector<Square> squares;
    std::vector<std::string> names;
    for (const int at : order)
        problem.grid() ? squares.push_back(problem.grid()->square(at)) : names.push_back(problem.name(at));
    return problem.grid() ? PlaceList(squares) : PlaceList(names);
}

/// The length of the longest beginning of `order` that a right one shares.
std::size_t right_beginning(const std::set<Order>& right, const Order& order) {
    std::ptrdiff_t longest = 0;
    for (const Order& other : right) {
        longest = std::max(longest,
                           std::mismatch(order.begin(), order.end(), other.begin(), other.end()).first - order.begin());
    }
    return longest;
}

TEST(Orders, AreAcceptedExactlyWhenTheAlgorithmCouldTakeThemAndEachMistakeIsNamed) {
    std::mt19937 random(18);
    std::map<std::string_view, int> caught;
    for (int round = 0; round < 300; ++round) {
        const Sketch sketch = round % 2 == 0 ? sketch_maze(random) : sketch_graph(random);
        Problem problem = read_problem(sketch.text).problem;
        const AlgorithmFacts& facts = classic_algorithms()[round % 3 == 0 ? 0 : random() % 5];
        problem.rules.algorithm = facts.algorithm;
        const std::set<Order> right = right_orders(sketch, facts.name);
        OrderJudge judge(problem, {});
        const auto judged = [&](const Order& order) {
            Judgement judgement = judge.judge(as_listed(problem, order));
            const bool is_right = right.contains(order);
            EXPECT_EQ(judgement.kind == Judgement::Kind::ok, is_right)
                << sketch.text << facts.name << testing::PrintToString(order);
            EXPECT_EQ(judgement.step, is_right ? std::nullopt : std::optional(right_beginning(right, order) + 1))
                << judgement.reason;
            return judgement;
        };
        Fate luck(&random);
        for (int trial = 0; trial < 4; ++trial) {
            Order order = Student{sketch, facts.name, "", facts.name == "dfs" && trial % 2 == 0}.run(luck).value();
            EXPECT_EQ(judged(order).kind, Judgement::Kind::ok);
            const std::size_t slip = random() % order.size();
            std::swap(order[slip], order[random() % order.size()]);
            order.resize(order.size() - random() % 3 % order.size());
            judged(order);
        }
        for (const Mistake& mistake : all_mistakes()) {
            if (mistake.made_by({problem}).empty()) continue;
            const std::optional<Order> order = Student{sketch, facts.name, mistake.name}.run(luck);
            if (!order || right.contains(*order)) continue;
            const Judgement judgement = judged(*order);
            EXPECT_EQ(std::count(judgement.mistakes.begin(), judgement.mistakes.end(), mistake.name), 1)
                << sketch.text << facts.name << ' ' << mistake.name << testing::PrintToString(*order)
                << judgement.reason;
            ++caught[mistake.name];
        }
    }
    for (const Mistake& mistake : all_mistakes()) EXPECT_GT(caught[mistake.name], 0) << mistake.name;
}

Rules random_rules(std::mt19937& random, bool is_grid) {
    const auto one_in = [&](unsigned count) { return random() % count == 0; };
    Rules rules{.algorithm = all_algorithms()[random() % (one_in(3) ? all_algorithms().size() : 5)].algorithm};
    const bool has_two_sides = facts_of(rules.algorithm).has_two_sides();
    rules.diagonals = is_grid && one_in(3);
    rules.ties = static_cast<Ties>(random() % 4);
    rules.sort_by = one_in(3) ? static_cast<SortBy>(random() % 3) : SortBy::none;
    rules.mark = one_in(2) ? Mark::expanded : Mark::discovered;
    rules.goal_test = one_in(4) ? GoalTest::generated : GoalTest::expanded;
    rules.reopen = one_in(3);
    rules.tree = rules.avoid_loops = one_in(6);
    rules.depth = 3;
    rules.backward = one_in(5);
    if (is_grid && !rules.backward && !has_two_sides && one_in(5)) rules.turn_cost = Decimal::whole(1);
    return rules;
}

TEST(Orders, OfOurOwnSearchesAreAcceptedUnderTheirRulesAndWithThoseLeftOpen) {
    std::mt19937 random(81);
    for (int round = 0; round < 800; ++round) {
        const Sketch sketch = round % 2 == 0 ? sketch_maze(random) : sketch_graph(random);
        Problem problem = read_problem(sketch.text).problem;
        problem.rules = random_rules(random, sketch.side > 0);
        const std::vector<Vertex> own = expansion_order(problem).places;
        const PlaceList listed = as_listed(problem, Order(own.begin(), own.end()));
        const Judgement held = OrderJudge(problem, {false, false, false}).judge(listed);
        EXPECT_EQ(held.flags, "") << round << sketch.text << held.reason;
        if (facts_of(problem.rules.algorithm).drive != Drive::once) continue;
        problem.rules.ties = Ties::h;
        problem.rules.sort_by = SortBy::none;
        problem.rules.mark.reset();
        const Judgement open = OrderJudge(problem, {}).judge(listed);
        EXPECT_TRUE(open.flags) << round << sketch.text << open.reason;
    }
}

constexpr const char* forked =
    "start: S\ngoal: G\nS -> A 1\nS -> B 3\nA -> C 2\nB -> G 4\nC -> G 5\nG -> D 1\nh(A) = 2\nh(B) = 2\nh(C) = 2\n";

TEST(Orders, AreToldTheirFlagsOrTheirFirstWrongStep) {
    expect_grades(
        forked,
        {{"S A C B G", "is the one that solve takes with --ties lifo"},
         {"S B A",
          "misordered: step 2 takes B with f = 5, but A is waiting with f = 3; the frontier is A [f = 3], B [f = 5]"},
         {"S A", "step 3 is missing: B is waiting with f = 5"},
         {"S A B C G D", "step 6 takes D, but the search ended when G was expanded"},
         {"S C", "has not been reached yet"},
         {"S A S", "is already closed"},
         {"S A Q", "is not on the map"},
         {"A B C G", "step 1 takes A, but the search begins at S"},
         {"expanded: S B G\npath: S A C G", "; it is also dearer"}},
        {}, {true}, Asked::order);
    expect_grades(forked, {{"S A C B G", "step 3 takes C with f = 5, but B wins that tie"}}, {.ties = Ties::fifo},
                  {true, {.ties = false}}, Asked::order);
    expect_grades(forked,
                  {{"expansions: S | S A B | S A C B G", "ok:"}, {"S | S B A", "step 3 takes B, but IDS takes A"}},
                  {.algorithm = Algorithm::ids}, {true}, Asked::order);
}

TEST(Orders, ExcuseOnlyTheDearerRouteThatTheyLeadTo) {
    expect_grades("start: S\ngoal: G\nS -> A 1\nA -> G 1\nS -> G 5\nS -> B 1\nB -> G 9\nh(A) = 9\nh(B) = 9\n",
                  {{"expanded: S G\npath: S G", "ok:"}, {"expanded: S G\npath: S B G", "dearer"}}, {}, {true},
                  Asked::order);
}

}  // namespace
}  // namespace astar
