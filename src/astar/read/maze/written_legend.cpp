// A legend in the text round a maze, such as `1 = path, 0 = wall`. It is not obeyed, but it is not contradicted either.

#include <algorithm>

#include "astar/read/maze/questions.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

constexpr std::string_view wall_words = "wall walls obstacle obstacles blocked barrier impassable";
constexpr std::string_view floor_words = "path floor open free passage passable walkable";

/// Without quotes, brackets or a full stop. Each `=`, `:` and `,` is a word.
Texts legend_words(std::string_view line) {
    std::string spaced;
    for (const char byte : line)
        spaced += has_any("=:,;", {&byte, 1}) ? std::string{' ', byte, ' '} : std::string{byte};
    Texts words;
    for (std::string_view rest = spaced, word; !(word = take_word(rest)).empty();) {
        while (word.size() > 1 && has_any(word.substr(0, 1), "('\"`")) word.remove_prefix(1);
        while (word.size() > 1 &&
               has_any(word.substr(word.size() - 1), word.size() > 2 || is_digit(word[0]) ? ")'\"`." : ")'\"`"))
            word.remove_suffix(1);
        if (!is_one_of(word, "an the") && word != "a") words.emplace_back(word);
    }
    return words;
}

bool is_link(std::string_view word) { return is_one_of(word, "= : - is are means represents"); }

struct LegendEntry {
    std::string_view line;
    const Symbol* symbol = nullptr;
    /// What is said of it.
    Texts words;
};

/// Nothing else is written `~`, so all that follows it is about it, as in `Water (~) costs 5` or `| ~ | mud | 5 |`.
void add_rough_entry(std::string_view line, const Texts& words, const Alphabet& alphabet,
                     std::vector<LegendEntry>& entries) {
    auto word = std::ranges::find(words, "~");
    if (word == words.end() || alphabet.find("~") == nullptr) return;
    LegendEntry entry{line, alphabet.find("~")};
    for (++word; word != words.end() && !is_one_of(*word, "# . s g") && entry.words.size() < 2; ++word) {
        if (is_number(*word)) entry.words = {"cost", *word};
        if (is_one_of(*word, wall_words) || is_one_of(*word, "cannot can't")) entry.words = {"wall", "wall"};
        if (is_one_of(*word, "not no")) break;
    }
    if (!entry.words.empty()) entries.push_back(entry);
}

void add_entries(std::string_view line, const Alphabet& alphabet, std::vector<LegendEntry>& entries) {
    // A command that someone may try is no legend.
    if (line.find("--cost") < line.size() || line.find("--wall") < line.size()) return;
    const Texts words = legend_words(line);
    add_rough_entry(line, words, alphabet, entries);
    for (std::size_t at = 0; at + 2 < words.size(); ++at) {
        if (!is_link(words[at + 1]) && words[at + 1] != "costs") continue;
        const bool names_wall = is_one_of(words[at], words[at + 1] == "are" ? "walls obstacles" : "wall obstacle");
        if (names_wall && alphabet.find(words[at + 2]) != nullptr)
            entries.push_back({line, alphabet.find(words[at + 2]), {"wall"}});
        // The 1 of `Maze 1: walls` is no symbol.
        const std::string before = at > 0 ? words[at - 1] : "";
        const bool stands_first = !std::ranges::any_of(before, is_word_byte) || is_one_of(before, "where and") ||
                                  is_one_of(before, wall_words) || is_one_of(before, floor_words);
        const bool is_bullet = at == 0 && words[0] == "#" && words[1] == "-";
        if (!stands_first || is_bullet || words[at] == "~" || alphabet.find(words[at]) == nullptr) continue;
        LegendEntry& entry = entries.emplace_back(LegendEntry{line, alphabet.find(words[at])});
        for (std::size_t next = at + 1; next < words.size() && !is_one_of(words[next], ", ; and"); ++next) {
            if (next > at + 2 && is_link(words[next]) && words[next - 1] != "cost") break;
            if (!is_link(words[next])) entry.words.push_back(lower_case(words[next]));
        }
        if (entry.words.empty()) entries.pop_back();
    }
}

void check_cost(const Source& source, const LegendEntry& entry) {
    const auto is_cost = [](const std::string& word) { return is_one_of(word, "cost costs"); };
    const auto word = std::find_if(entry.words.begin(), entry.words.end() - 1, is_cost);
    const std::optional<Decimal> said = word + 1 == entry.words.end() ? std::nullopt : number_in(word[1]);
    const std::string& symbol = entry.symbol->text;
    const Decimal usual = price_of(symbol).value_or(Decimal::whole(1));
    const bool is_ground = entry.symbol->meaning == Meaning::priced || entry.symbol->meaning == Meaning::floor;
    if (!said || said == usual || !is_ground || cost_given(symbol, source.options) || source.options.unit_costs) return;
    const auto flag = [&](Decimal cost) { return flag_with("--cost", symbol + "=" + cost.spell()); };
    throw Error::question(
        source.spot(entry.line),
        formatted("this line says that {} costs {}, but it would cost {}", symbol, said->spell(), usual.spell()),
        formatted("add{} if the line is right\nor{} if it is not", flag(*said), flag(usual)));
}

}  // namespace

void ask_if_legend_differs(const Source& source, const SymbolGrid& maze, const Alphabet& alphabet) {
    constexpr std::size_t most_read = 4096;
    std::vector<LegendEntry> entries;
    for (const std::string_view text : maze.surroundings.texts) {
        for (std::string_view rest = text.substr(0, most_read); !rest.empty();)
            add_entries(trimmed(take_line(rest)), alphabet, entries);
    }
    const Texts usual = alphabet.texts(Meaning::wall);
    Texts walls = usual;
    const LegendEntry* first = nullptr;
    for (const LegendEntry& entry : entries) {
        check_cost(source, entry);
        const bool is_wall = is_one_of(entry.words[0], wall_words) || entry.words.back() == "impassable";
        if ((!is_wall && !is_one_of(entry.words[0], floor_words)) || cost_given(entry.symbol->text, source.options))
            continue;
        if (is_wall == (std::ranges::count(walls, entry.symbol->text) > 0)) continue;
        if (std::erase(walls, entry.symbol->text) == 0) walls.push_back(entry.symbol->text);
        if (first == nullptr) first = &entry;
    }
    if (walls == usual || first == nullptr || source.options.wall || source.options.floor) return;
    const auto flag = [&](const Texts& closed) {
        const std::string& symbol = first->symbol->text;
        if (!closed.empty()) return flag_with("--wall", joined(closed, maze.has_cells ? "," : ""));
        const std::optional<Decimal> price =
            first->symbol->meaning == Meaning::priced ? price_of(symbol) : std::nullopt;
        return price ? flag_with("--cost", symbol + "=" + price->spell()) : flag_with("--floor", symbol);
    };
    throw Error::question(source.spot(first->line),
                          formatted("this line gives {} another meaning than it would have", first->symbol->text),
                          formatted("add{} if the line is right\nor{} if it is not", flag(walls), flag(usual)));
}

}  // namespace astar::maze
