#include "cli/flags/problem_flags.hpp"

#include <algorithm>
#include <cstdlib>

#include "astar/map/clearance.hpp"
#include "astar/text/words.hpp"
#include "cli/io/load_file.hpp"

namespace astar::cli {
namespace {

constexpr std::array input_flag_table{
    Flag{"--start", "AT", "ROW,COL (-1 is the last), a symbol or a vertex"},
    Flag{"--goal", "AT", "the same; repeat it for several goals"},
    Flag{"--wall", "CHARS", "the symbols that are walls"},
    Flag{"--floor", "CHARS", "the symbols that are floor"},
    Flag{"--from", "FORMAT", "the input format, where it can't be told"},
    Flag{"--directed", "", "each line of an edge list goes one way"},
    Flag{"--undirected", "", "each line of an edge list goes both ways"},
    Flag{"--estimates", "FILE", "a graph's h, as a list of names and values"},
};

constexpr std::array move_flag_table{
    Flag{"--cost", "CHAR=N", "what entering a symbol costs; repeatable"},
    Flag{"--unit-costs", "", "every open square or edge costs 1"},
    Flag{"--moves", "4|8", "with 8, diagonal steps too"},
    Flag{"--diagonal-cost", "N", "times the entry cost (default: root 2)"},
    Flag{"--corners", "strict|cut|squeeze", "a diagonal needs 2, 1 or 0 open sides"},
    Flag{"--turn-cost", "N", "charge N for each quarter turn"},
    Flag{"--facing", "u|d|l|r", "the heading at the start (default: any)"},
    Flag{"--clearance", "N", "close squares within N of a wall, or 0.3m"},
    Flag{"--visit-all", "", "the cheapest route through every goal"},
};

constexpr std::array search_flag_table{
    Flag{"--algo", "astar|dijkstra|bfs|dfs|greedy", "the algorithm"},
    Flag{"--heuristic", "manhattan|octile|euclidean|chebyshev|zero", "h on a grid"},
    Flag{"--weight", "N", "multiply h by N"},
    Flag{"--ties", "h|fifo|lifo", "among equal f: least h, oldest or newest"},
    Flag{"--order", "LETTERS", "of neighbours (udlr; rldu for dfs)"},
    Flag{"--mark", "discovered|expanded", "when bfs and dfs mark a square"},
    Flag{"--preset", "NAME", "berkeley: count as the Pacman projects do"},
    Flag{"--reopen", "", "reopen a closed square for a cheaper g"},
    Flag{"--backward", "", "search from the goals to the start"},
    Flag{"--tree", "", "keep no closed list"},
    Flag{"--avoid-loops", "", "with --tree, skip a square on its own route"},
    Flag{"--max-expanded", "N", "give up after N expansions"},
    Flag{"--nearest", "", "with no route, go as close as possible"},
};

constexpr std::array look_flag_table{
    Flag{"--style", "plain|boxed", "boxed draws cells between bars"},
    Flag{"--color", "auto|always|never", "auto: on a terminal, unless NO_COLOR"},
};

constexpr Decimal largest_number = Decimal::whole(Decimal::largest_whole);

std::string input_path(const Arguments& arguments) {
    return arguments.operands().empty() ? "-" : arguments.operands().front();
}

SymbolCost parse_symbol_cost(const std::string& text) {
    const std::size_t equals = text.rfind('=');
    if (equals != std::string::npos && equals > 0) {
        const auto cost = Decimal::parse(std::string_view(text).substr(equals + 1));
        if (cost && *cost > Decimal{}) return {text.substr(0, equals), *cost};
    }
    throw Error(formatted("--cost can't be '{}'", text),
                formatted("give a symbol and a number above 0 and up to {}, with at most six decimals: --cost '~=2.5'",
                          Decimal::largest_whole));
}

NeighbourOrder parse_order(const std::string& text) {
    constexpr std::string_view letters = "udlr";
    const std::string typed = lower_case(text);
    if (!std::is_permutation(typed.begin(), typed.end(), letters.begin(), letters.end())) {
        throw Error(formatted("--order can't be '{}'", text), "give each of u, d, l and r once: --order urdl");
    }
    NeighbourOrder order{};
    for (std::size_t index = 0; index < order.size(); ++index) {
        order[index] = static_cast<Direction>(letters.find(typed[index]));
    }
    return order;
}

ReadOptions read_options(const std::string& path, const Arguments& arguments, Console& console) {
    ReadOptions options{arguments.text("--from"), arguments.text("--wall"), arguments.text("--floor"),
                        arguments.text("--start"), arguments.texts("--goal")};
    for (const std::string& text : arguments.texts("--cost")) options.costs.push_back(parse_symbol_cost(text));
    options.unit_costs = arguments.has("--unit-costs");
    if (arguments.has("--directed") && arguments.has("--undirected")) {
        throw Error("--directed can't be combined with --undirected", "leave one out");
    }
    if (arguments.has("--directed") || arguments.has("--undirected")) options.directed = arguments.has("--directed");
    if (const auto estimates = arguments.text("--estimates")) {
        options.estimates = load_file(console, *estimates);
        options.estimates_name = display_name(*estimates);
    }
    options.file_name = display_name(path);
    options.load_companion = [&console, folder = path.substr(0, path.rfind('/') + 1)](const std::string& companion) {
        const bool stands_alone = companion.starts_with('/') || (folder.empty() && companion != "-");
        return load_file(console, stands_alone ? companion : (folder.empty() ? "./" : folder) + companion);
    };
    return options;
}

void apply_rule_flags(Rules& rules, const Arguments& arguments) {
    if (const auto preset = arguments.text("--preset")) {
        if (lower_case(*preset) != "berkeley") {
            throw Error(formatted("--preset has no choice '{}'; did you mean berkeley?", *preset));
        }
        rules.berkeley = true;
        rules.ties = Ties::fifo;
    }
    rules.algorithm = arguments.choice<Algorithm>("--algo").value_or(rules.algorithm);
    rules.heuristic = arguments.choice<Heuristic>("--heuristic");
    rules.weight = arguments.decimal("--weight", {}, Decimal::whole(1'000'000'000)).value_or(rules.weight);
    rules.diagonals = arguments.choice<bool>("--moves").value_or(rules.diagonals);
    rules.diagonal_cost = arguments.decimal("--diagonal-cost", Decimal::whole(1), largest_number);
    rules.corners = arguments.choice<Corners>("--corners").value_or(rules.corners);
    rules.ties = arguments.choice<Ties>("--ties").value_or(rules.ties);
    if (const auto order = arguments.text("--order")) rules.order = parse_order(*order);
    rules.mark = arguments.choice<Mark>("--mark");
    rules.reopen = arguments.has("--reopen");
    rules.backward = arguments.has("--backward");
    rules.tree = arguments.has("--tree");
    rules.avoid_loops = arguments.has("--avoid-loops");
    rules.max_expanded = arguments.whole("--max-expanded", 1, INT32_MAX);
    rules.turn_cost = arguments.decimal("--turn-cost", {}, largest_number).value_or(Decimal{});
    rules.facing = arguments.choice<Direction>("--facing");
    rules.visit_all = arguments.has("--visit-all");
    rules.nearest = arguments.has("--nearest");
}

void apply_clearance(Reading& reading, const std::string& text) {
    Problem& problem = reading.problem;
    if (problem.graph()) throw Error("--clearance can't be combined with a graph", "leave out --clearance");
    const bool in_metres = text.ends_with('m');
    const auto amount = Decimal::parse(std::string_view(text).substr(0, text.size() - (in_metres ? 1 : 0)));
    if (!amount || *amount < Decimal{}) {
        throw Error(formatted("--clearance can't be '{}'", text), "give squares (2) or, on a ROS map, metres (0.3m)");
    }
    if (in_metres && !reading.layout.metres_per_square) {
        throw Error("--clearance is in metres, but this map has no scale", "give it in squares, without the m");
    }
    const Decimal square_side = in_metres ? *reading.layout.metres_per_square : Decimal::whole(1);
    const Grid narrowed = with_clearance(*problem.grid(), *amount, square_side);

    const auto is_closed = [&](Vertex end) { return !narrowed.is_open(narrowed.square(end)); };
    const auto too_close = [&](std::string_view role, Vertex end) {
        return Error(formatted("the {} {} is within --clearance {} of a wall", role, problem.name(end), text),
                     formatted("move it with --{}, or use a smaller --clearance", role));
    };
    if (problem.start != no_vertex && is_closed(problem.start)) throw too_close("start", problem.start);
    for (const Vertex goal : problem.goals) {
        if (is_closed(goal)) throw too_close("goal", goal);
    }
    problem.map = narrowed;
}

}  // namespace

FlagGroup input_flags() { return {"Input", input_flag_table}; }
FlagGroup move_flags() { return {"Moves and costs", move_flag_table}; }
FlagGroup search_flags() { return {"Search", search_flag_table}; }
FlagGroup look_flags() { return {"Output", look_flag_table}; }

Reading load_problem(const Arguments& arguments, Console& console, EndsNeeded ends_needed) {
    if (arguments.operands().empty() && console.in_is_terminal) {
        throw Error("no maze was given", "name a file, pipe one in, or use - to type one");
    }
    const std::string path = input_path(arguments);
    // A mistake in the flags should not have to wait for the input.
    Rules unused;
    apply_rule_flags(unused, arguments);
    return read_with_flags(load_file(console, path), path, arguments, console, ends_needed);
}

Reading read_with_flags(const Bytes& bytes, const std::string& path, const Arguments& arguments, Console& console,
                        EndsNeeded ends_needed) {
    ReadOptions options = read_options(path, arguments, console);
    options.ends_needed = ends_needed;
    Reading reading = read_problem(bytes, options);
    for (const std::string& note : reading.notes) console.note(note);
    apply_rule_flags(reading.problem.rules, arguments);
    if (const auto clearance = arguments.text("--clearance")) apply_clearance(reading, *clearance);
    return reading;
}

std::string input_name(const Arguments& arguments) { return display_name(input_path(arguments)); }

TextLook text_look(const Arguments& arguments, const Console& console) {
    enum class When { automatic, always, never };
    const When when = arguments.choice<When>("--color").value_or(When::automatic);
    const auto variable = [](const char* name) { return std::string_view(std::getenv(name) ? std::getenv(name) : ""); };
    const bool suits = console.out_is_terminal && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
    return {arguments.choice<Style>("--style").value_or(Style::plain),
            when == When::always || (when == When::automatic && suits)};
}

}  // namespace astar::cli
