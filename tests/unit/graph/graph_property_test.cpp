// Random graphs with awkward names, written in every dialect, must come back as they were.

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "astar/write/text/native_text.hpp"
#include "graph_summary.hpp"

namespace astar {
namespace {

struct RandomRoad {
    std::string from;
    std::string to;
    std::string weight;
};

using Roads = std::vector<RandomRoad>;

std::string in_quotes(const std::string& name, std::string_view escape) {
    std::string text = "\"";
    for (const char byte : name)
        text += byte == '"' || (byte == '\\' && escape == "\\") ? std::string(escape) + byte : std::string(1, byte);
    return text + '"';
}

/// Quoted only where RFC 4180 demands it.
std::string csv_cell(const std::string& name, char separator) {
    return name.find_first_of(std::string{separator, '"'}) == name.npos ? name : in_quotes(name, "\"");
}

std::string as_table(const Roads& roads, char separator, bool has_header, bool has_index) {
    std::string text =
        has_header ? formatted("{1}source{0}target{0}weight\n", separator, has_index ? std::string(1, separator) : "")
                   : "";
    for (const RandomRoad& road : roads) {
        if (has_index) text += std::to_string(&road - roads.data()) + separator;
        text +=
            csv_cell(road.from, separator) + separator + csv_cell(road.to, separator) + separator + road.weight + '\n';
    }
    return text;
}

std::string as_lines(const Roads& roads, std::string_view pattern, std::string_view escape) {
    std::string text;
    for (const RandomRoad& road : roads) {
        text += formatted(fmt::runtime(pattern), in_quotes(road.from, escape), in_quotes(road.to, escape), road.weight);
    }
    return text;
}

std::string as_neighbours(const Roads& roads, std::string_view entry, std::string_view item, std::string_view escape) {
    std::map<std::string, Roads> ways;
    for (const RandomRoad& road : roads) {
        ways[road.from].push_back(road);
        ways[road.to];
    }
    std::string text;
    for (const auto& [name, out] : ways)
        text += formatted(fmt::runtime(entry), in_quotes(name, escape), as_lines(out, item, escape));
    return text;
}

std::string as_matrix(const Roads& roads, char separator) {
    std::set<std::string> names;
    for (const RandomRoad& road : roads) names.insert({road.from, road.to});
    std::string text;
    for (const std::string& name : names) text += separator + csv_cell(name, separator);
    for (const std::string& from : names) {
        text += '\n' + csv_cell(from, separator);
        for (const std::string& to : names) {
            const auto road =
                std::ranges::find_if(roads, [&](const RandomRoad& one) { return one.from == from && one.to == to; });
            text += separator + (road == roads.end() ? "0" : road->weight);
        }
    }
    return text + '\n';
}

std::vector<std::string> in_every_dialect(const Roads& roads) {
    const std::string native = as_lines(roads, "{} -> {} {}\n", "\"");
    const Problem problem = read_problem(native, {.from = "graph", .ends_needed = EndsNeeded::none}).problem;
    return {native,
            written_by([&](Sink& out) { write_native(out, problem); }),
            written_by([&](Sink& out) { write_native_json(out, problem); }),
            as_table(roads, ',', true, false),
            as_table(roads, ',', false, false),
            as_table(roads, ';', true, true),
            as_table(roads, '\t', true, false),
            as_lines(roads, "{} {} {}\n", "\""),
            as_lines(roads, "{} {} {{'weight': {}}}\n", "\""),
            "edges = [" + as_lines(roads, "({}, {}, {}),\n", "\\") + "]",
            "[" + as_lines(roads, "{{\"source\": {}, \"target\": {}, \"cost\": {}}},", "\\") + "]",
            "graph = {" + as_neighbours(roads, "{}: {{{}}},\n", "{1}: {2}, ", "\\") + "}",
            "{" + as_neighbours(roads, "{}: [{}],", "({1}, {2}),", "\\") + "}",
            as_neighbours(roads, "{}: {}\n", "{1}({2}), ", "\""),
            as_lines(roads, "{{\"source\": {}, \"target\": {}, \"cost\": {}}}\n", "\\"),
            R"({"columns": ["u", "v", "cost"], "data": [)" + as_lines(roads, "[{}, {}, {}],", "\\") + "]}",
            as_lines(roads, "G.add_edge({}, {}, weight={})\n", "\\"),
            as_lines(roads, "graph[{}][{}] = {}\n", "\\"),
            formatted("{{\"source\": [{}], \"target\": [{}], \"weight\": [{}]}}", as_lines(roads, "{0},", "\\"),
                      as_lines(roads, "{1},", "\\"), as_lines(roads, "{2},", "\\")),
            as_matrix(roads, ','),
            as_matrix(roads, '\t')};
}

Roads random_roads(std::mt19937_64& dice) {
    static const std::vector<std::string> names{
        "S",    "G",   "a b",  "Gate 2", "x->y", "#1",       "it's", "say \"hi\"", "start: S", "h(A)",   "7",
        "12",   "a,b", "é",    "[x]",    "50%",  "a;",       "end",  "from",       "Pier # 4", "(0, 1)", "km",
        "東京", "A|B", "a\\b", "=1+1",   "N/A",  "image: a", "x--y", "3 km",       "Total"};
    static const std::vector<std::string> weights{"1", "2", "15", "2.5", "0.125", "1200", "0.0000004"};
    const auto any = [&](const std::vector<std::string>& choices) { return choices[dice() % choices.size()]; };
    std::vector<std::string> used(3 + dice() % 4);
    for (std::string& name : used) name = any(names);
    Roads roads;
    for (int tries = 0; tries < 9; ++tries) {
        const RandomRoad road{any(used), any(used), any(weights)};
        const auto is_same = [&](const RandomRoad& other) { return other.from == road.from && other.to == road.to; };
        if (road.from != road.to && std::ranges::none_of(roads, is_same)) roads.push_back(road);
    }
    return roads;
}

std::multiset<std::string> edges_of(const Graph& graph) {
    std::multiset<std::string> edges;
    for (const Edge& edge : graph.edges()) {
        edges.insert(graph.name(edge.from) + '\t' + graph.name(edge.to) + (edge.both_ways ? "\t\t" : "\t") +
                     edge.weight.spell());
    }
    return edges;
}

TEST(GraphProperty, EveryDialectGivesTheSameGraphOrAQuestion) {
    int files = 0;
    int questions = 0;
    for (int seed = 0; seed < 80; ++seed) {
        std::mt19937_64 dice(seed);
        const Roads roads = random_roads(dice);
        if (roads.size() < 3) continue;
        std::multiset<std::string> expected;
        for (const RandomRoad& road : roads) expected.insert(road.from + '\t' + road.to + '\t' + road.weight);
        for (const std::string& text : in_every_dialect(roads)) {
            ++files;
            try {
                const Problem problem = read_problem(text, {.directed = true, .ends_needed = EndsNeeded::none}).problem;
                EXPECT_EQ(edges_of(*problem.graph()), expected) << text;
            } catch (const Error& error) {
                EXPECT_EQ(error.kind(), Error::Kind::question) << text << error.what();
                ++questions;
            }
        }
    }
    EXPECT_LT(50 * questions, files);
}

TEST(GraphProperty, VerticesAreNumberedInTheOrderOfTheirNames) {
    const std::vector<std::string> parts{"0", "00", "7", "12", "1234567890123", "a", "Z", "/", ":", "é", "long_stem_"};
    std::mt19937_64 dice(1);
    std::string text;
    for (int vertex = 0; vertex < 2000; ++vertex) {
        text += "vertex: \"";
        for (std::size_t count = 1 + dice() % 5; count > 0; --count) text += parts[dice() % parts.size()];
        text += "\"\n";
    }
    const Problem problem = read_problem(text, {.ends_needed = EndsNeeded::none}).problem;
    EXPECT_GT(problem.size(), 500U);
    EXPECT_TRUE(std::ranges::is_sorted(problem.graph()->names(), name_sorts_before));
}

/// With a tab in it, a line is not clean, and the whole file goes the careful way.
TEST(GraphProperty, CleanDimacsIsReadAsTheCarefulReaderReadsIt) {
    for (const std::size_t arcs : {1, 2, 3, 7, 50, 400, 200'000}) {
        std::mt19937_64 dice(arcs);
        const std::size_t vertices = 1 + dice() % (2 * arcs);
        std::string text = formatted("c a comment\np sp {} {}", vertices, arcs);
        for (std::size_t arc = 0; arc < arcs; ++arc) {
            text += dice() % 40 == 0 ? "\nc a 1 1 1\n\na " : arcs % 2 == 0 ? "\na " : "\r\na ";
            text += std::to_string(1 + dice() % vertices) + ' ' + std::to_string(1 + dice() % vertices) + ' ';
            text += std::to_string(dice() >> (11 + dice() % 53));
        }
        const ReadOptions options{.ends_needed = EndsNeeded::none};
        const Graph quick = *read_problem(text, options).problem.graph();
        const Graph careful = *read_problem(text + "\t\n", options).problem.graph();
        ASSERT_EQ(quick.names(), careful.names());
        ASSERT_EQ(quick.dearest(), careful.dearest());
        std::vector<std::size_t> seen(vertices);
        for (std::size_t at = 0; at < arcs; ++at) {
            const Edge edge = careful.edges()[at];
            const Arc arc = quick.arcs(edge.from)[seen[edge.from]++];
            ASSERT_TRUE(quick.edges()[at].from == edge.from && arc.to == edge.to && arc.weight == edge.weight) << at;
        }
        for (Vertex vertex = 0; vertex < vertices; ++vertex) ASSERT_EQ(quick.arcs(vertex).size(), seen[vertex]);
    }
}

}  // namespace
}  // namespace astar
