#include "astar/read/graph/table/headings.hpp"

#include <algorithm>
#include <array>

#include "astar/read/graph/amounts.hpp"
#include "astar/text/words.hpp"

namespace astar::graph {
namespace {

using Words = std::vector<std::string>;

/// How a heading marks an end: with the first or the second of a row of these.
struct EndWords {
    std::string_view from;
    std::string_view to;
    /// They mark an end only beside a word for a place.
    bool needs_place = false;
};

/// The plainest first.
constexpr std::array<EndWords, 5> end_words{{
    {"from source src origin orig u fromnode fromnodeid fromid von origen origem van",
     "to target tgt dst dest destination v tonode tonodeid toid nach ziel destino naar"},
    {"start begin tail parent departure predecessor", "end finish head child arrival successor"},
    {"node vertex city state", "neighbor neighbour neighbors neighbours adjacent successors children"},
    {"1 a first i", "2 b second j", true},
    {"0", "1", true},
}};

constexpr std::string_view place_words =
    "node vertex v n city town station stop point place location id name airport room "
    "ville sommet noeud stadt ort knoten ciudad nodo cidade stad";

bool has_one_of(const Words& words, std::string_view choices) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, choices); });
}

/// Removes the first of `words` that is one of `choices`. False if there is none.
bool remove_one_of(Words& words, std::string_view choices) {
    const auto found = std::ranges::find_if(words, [&](const std::string& word) { return is_one_of(word, choices); });
    if (found == words.end()) return false;
    words.erase(found);
    return true;
}

/// The pairs that `marks` marks, by how well their other words agree: none, the same, or different.
std::array<std::vector<ColumnPair>, 3> marked_pairs(const std::vector<Words>& headings, const EndWords& marks) {
    std::array<std::vector<std::pair<std::size_t, Words>>, 2> ends;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        for (const std::size_t side : {0, 1}) {
            Words rest = headings[column];
            if (!remove_one_of(rest, side == 0 ? marks.from : marks.to)) continue;
            const bool is_other_thing =
                has_one_of(rest, "time date year x y z lat lon lng long latitude longitude cost distance");
            if (!is_other_thing && (!marks.needs_place || has_one_of(rest, place_words)))
                ends[side].emplace_back(column, rest);
        }
    }
    std::array<std::vector<ColumnPair>, 3> pairs;
    for (const auto& [from, from_rest] : ends[0]) {
        for (const auto& [to, to_rest] : ends[1]) {
            if (from != to) pairs[from_rest != to_rest ? 2 : from_rest.empty() ? 0 : 1].emplace_back(from, to);
        }
    }
    return pairs;
}

}  // namespace

std::vector<std::string> heading_words(std::string_view heading) {
    const auto is_capital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    Words words;
    char before = ' ';
    for (const char byte : heading) {
        const bool begins_word =
            !is_word_byte(before) || is_digit(before) != is_digit(byte) || (is_capital(byte) && !is_capital(before));
        if (is_word_byte(byte) && begins_word) words.emplace_back();
        if (is_word_byte(byte)) words.back() += lower_case({&byte, 1});
        before = byte;
    }
    return words;
}

bool has_word_among(std::string_view name, std::string_view choices) {
    return has_one_of(heading_words(name), choices);
}

HeadingKind heading_kind(std::string_view heading) {
    Words words = heading_words(heading);
    if (words.empty() ||
        has_one_of(words,
                   "id ids key index idx unnamed no nr osmid fid gid oid objectid edgeid linkid rowid "
                   "uid code serial seq x y lat lon lng latitude longitude") ||
        (words.size() <= 2 && is_one_of(words.back(), "number num row edge link") && !has_one_of(words, "per"))) {
        return HeadingKind::id;
    }
    const Words dividend = heading_words(heading.substr(0, heading.find('/')));
    const bool is_rate = !dividend.empty() && dividend.size() < words.size() && !unit_named(dividend.back()).empty();
    if (is_rate ||
        has_one_of(words,
                   "speed maxspeed kph kmh mph per max maximum maxweight minimum limit capacity lanes width height "
                   "year date timestamp oneway directed type class level bandwidth rating line zone group color colour "
                   "start end departure arrival")) {
        return HeadingKind::unsuited;
    }
    if ((words.size() > 1 && words.front() == "min") ||
        is_one_of(words.back(),
                  "name street label remark note notes comment bus tram train flight route platform track gate "
                  "linie gleis ligne linea línea"))
        return HeadingKind::unsuited;
    const std::size_t all = words.size();
    std::erase_if(words, [](const std::string& word) { return word != "h" && !unit_named(word).empty(); });
    const bool has_unit = words.size() < all;
    std::erase_if(words, [](const std::string& word) { return is_one_of(word, "in edge link arc road travel total"); });
    if (words.empty()) return has_unit && heading != "s" ? HeadingKind::measure : HeadingKind::unknown;
    if (words.size() == 2 && words.back() == "h") words.pop_back();
    if (words.size() > 1) return HeadingKind::unknown;
    if (is_one_of(words[0], "weight weights cost costs")) return HeadingKind::weight;
    return is_one_of(words[0], "w wt distance dist length len time duration fare price") ? HeadingKind::measure
                                                                                         : HeadingKind::unknown;
}

std::vector<ColumnPair> named_ends(std::span<const std::string> headings) {
    constexpr std::size_t most_columns = 256;
    std::vector<Words> words;
    for (const std::string& heading : headings.first(std::min(headings.size(), most_columns)))
        words.push_back(heading_words(heading));
    std::vector<std::array<std::vector<ColumnPair>, 3>> found;
    found.reserve(end_words.size() + 1);
    for (const EndWords& marks : end_words) found.push_back(marked_pairs(words, marks));
    // `start` may also go with `destination`, and `source` with `end`.
    const std::string any_from = std::string(end_words[0].from) + " " + std::string(end_words[1].from);
    const std::string any_to = std::string(end_words[0].to) + " " + std::string(end_words[1].to);
    found.push_back(marked_pairs(words, {any_from, any_to}));
    for (std::size_t agreement = 0; agreement < 3; ++agreement) {
        for (const auto& pairs : found) {
            if (!pairs[agreement].empty()) return pairs[agreement];
        }
    }
    return {};
}

}  // namespace astar::graph
