#include "astar/read/answer/vocabulary.hpp"

#include <array>
#include <string>
#include <unordered_map>

#include "astar/text/words.hpp"

namespace astar::answer {
namespace {

struct WordGroup {
    Senses senses;
    std::string_view words;
};

constexpr std::array word_groups{
    WordGroup{sense::route, "path paths route routes directions solution solutions actions plan itinerary"},
    WordGroup{sense::steps | sense::count, "moves steps hops"},
    WordGroup{sense::expanded,
              "expanded expansions expansion expanding expand expands popped popping pop dequeued dequeue dequeuing"},
    WordGroup{sense::visited,
              "visited visiting visit visits explored exploring explore exploration closed processed processing "
              "examined examining evaluated evaluating settled searched selected"},
    WordGroup{sense::sequence, "order traversal traversed trace"},
    WordGroup{sense::aside,
              "open frontier fringe queue pq stack heap generated discovered pushed pushing push enqueued enqueue "
              "added adding add updated updating update relaxing relaxed skipping skipped skip neighbours neighbors "
              "neighbour neighbor children child successors successor parent parents predecessor predecessors came "
              "prev partial far trying tentative candidate waypoints limits seen distances"},
    WordGroup{sense::scenery, "graph maze grid map walls obstacles g adjacency size dimensions loaded input usage"},
    WordGroup{sense::scenery | sense::count, "heuristic heuristics estimate estimated f h edge edges arcs"},
    WordGroup{sense::current, "current curr"},
    WordGroup{sense::cost, "cost costs costing distance dist price"},
    WordGroup{sense::length, "length len"},
    WordGroup{sense::weight, "weight weights"},
    WordGroup{sense::other_measure, "time runtime memory heuristic estimate estimated average per turn turns terrain"},
    WordGroup{sense::total, "total sum"},
    WordGroup{sense::optimum, "optimal optimum cheapest minimum min lowest least expected"},
    WordGroup{sense::count,
              "nodes cities stops states cells squares vertices places count number num time runtime elapsed seconds "
              "sec secs ms "
              "memory iterations average max maximum per diagonal turn turns terrain manhattan euclidean score"},
    WordGroup{sense::numbering | sense::count, "step iteration iter level round"},
    WordGroup{sense::numbering | sense::count | sense::proviso, "depth limit bound threshold"},
    WordGroup{sense::preposition, "from to at for between and"},
    WordGroup{sense::nothing, "none null nil nullptr inf infinity infinite nan false n/a []"},
    WordGroup{sense::no, "no"},
    WordGroup{sense::negation, "not cannot can't couldn't doesn't didn't isn't wasn't unable failed never"},
    WordGroup{sense::finding, "found find exist exists reach reached reachable possible"},
    WordGroup{sense::finding | sense::goal, "solve solved solvable"},
    WordGroup{sense::goal, "goal goals target destination exit end"},
    WordGroup{sense::hopeless, "unreachable unsolvable impossible failure"},
    WordGroup{sense::proviso,
              "yet better cheaper shorter other more print println printf file directory module attribute symbol"},
    WordGroup{0,
              "the an is was are were be of with in on by via using through then it its this that here there has have "
              "we my your our which so as result results answer output final best shortest taken takes took start "
              "starting source node state cell square vertex position move moving go going search searching done "
              "success finished complete valid true algorithm a* astar ida* idastar dijkstra dijkstra's ucs bfs dfs "
              "dls ids greedy beam hill bidirectional row col column units km miles"},
};

Senses senses_of_part(std::string_view part) {
    static const auto known = [] {
        std::unordered_map<std::string_view, Senses> words;
        for (const WordGroup& group : word_groups) {
            for (const std::string_view word : split(group.words, ' ')) words[word] |= group.senses | sense::prose;
        }
        return words;
    }();
    const std::string word = lower_case(part);
    if (const auto found = known.find(word); found != known.end()) return found->second;
    // `totalcost`, `shortestpath`.
    for (const std::string_view ending : {"cost", "distance", "length", "path"}) {
        if (word.ends_with(ending) && known.contains(std::string_view(word).substr(0, word.size() - ending.size())))
            return known.at(ending);
    }
    return 0;
}

}  // namespace

Senses senses_of(std::string_view word) {
    constexpr std::size_t longest_label = 64;
    if (word.size() > longest_label) return 0;
    const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto is_upper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    Senses senses = 0;
    std::size_t first = 0;
    for (std::size_t at = 1; at <= word.size(); ++at) {
        const bool is_end = at == word.size() || word[at] == '_';
        if (at < first || !(is_end || (is_lower(word[at - 1]) && is_upper(word[at])))) continue;
        senses |= senses_of_part(word.substr(first, at - first));
        first = is_end ? at + 1 : at;
    }
    return senses;
}

}  // namespace astar::answer
