#include "astar/read/maze/block.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "astar/read/maze/surroundings.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

using Lines = std::vector<std::string_view>;

bool has_separator(std::string_view line) { return line.find_first_of(" \t,;") != std::string_view::npos; }

bool has_digit(std::string_view line) { return line.find_first_of("0123456789") != std::string_view::npos; }

/// `=====` under a title, or a Markdown fence.
bool is_rule(std::string_view line) {
    return is_among(line.substr(0, 1), "=-_*`'\"") && line.find_first_not_of(line[0]) == std::string_view::npos;
}

/// `10x10`, with or without a legend after it.
bool opens_with_size(std::string_view line) {
    const std::size_t times = line.find_first_not_of("0123456789");
    return times > 0 && times < line.size() && line[0] != '0' && line[times] == 'x' &&
           has_digit(line.substr(times + 1, 1));
}

/// What the rows of this file are like, judged by its commonest kind of line.
struct Likeness {
    std::size_t width = 0;
    /// Each character once.
    std::string alphabet;
    bool is_separated = false;
    /// So many letters occur that any other may.
    bool is_lettered = false;

    bool knows(std::string_view character) const { return alphabet.find(character) != std::string::npos; }
};

/// The first lines that are plainly not words or, where a maze is all letters, the first lines.
Lines likely_rows(const Lines& lines) {
    Lines plain;
    Lines any;
    std::size_t bytes = 0;
    bool may_be_size = true;
    for (const std::string_view whole : lines) {
        const std::string_view line = trimmed(whole);
        if (is_vacant(line) || is_result_line(line) || line.starts_with("```")) continue;
        if (any.size() < 64) any.push_back(line);
        if (has_word(line) || is_rule(line)) continue;
        if (std::exchange(may_be_size, false) && (size_in(line) || opens_with_size(line))) continue;
        plain.push_back(line);
        if ((bytes += line.size()) > 8192 && plain.size() > 2) break;
    }
    if (!plain.empty()) return plain;
    if (!std::all_of(any.begin(), any.end(), has_separator)) std::erase_if(any, has_separator);
    return any;
}

Likeness likeness_of(const Lines& sample, const ReadOptions& options) {
    std::map<std::size_t, std::size_t> weight;
    Likeness like;
    for (const std::string_view line : sample) {
        const std::size_t width = character_count(line);
        if ((weight[width] += width) > weight[like.width]) like.width = width;
    }
    std::size_t letters = 0;
    for (const std::string_view line : sample) {
        if (character_count(line) != like.width) continue;
        like.is_separated = has_separator(line);
        for (std::string_view rest = line.substr(0, 8192); !rest.empty();) {
            const std::string_view character = first_character(rest);
            rest.remove_prefix(character.size());
            if (like.knows(character)) continue;
            like.alphabet += character;
            letters += is_letter(character) ? 1 : 0;
        }
    }
    like.is_lettered = letters > 5;
    like.alphabet += "#.~SG" + options.wall.value_or("") + options.floor.value_or("");
    for (const std::string& end : options.goals) like.alphabet += character_count(end) == 1 ? end : "";
    if (options.start && character_count(*options.start) == 1) like.alphabet += *options.start;
    return like;
}

/// Whether the line is a row, or a row but for a typo. In doubt it is one, since a faulty row is reported.
bool reads_as_row(std::string_view whole, const Likeness& like) {
    const std::string_view line = trimmed(whole);
    if (is_vacant(line) || is_result_line(line) || line.starts_with("```")) return false;
    const bool is_wordy = has_word(line);
    const bool fits = character_count(line) == like.width;
    if (fits && (!is_wordy || (like.is_lettered && has_separator(line) == like.is_separated))) return true;

    std::size_t known = 0;
    std::size_t foreign = 0;
    std::size_t column = 0;
    std::size_t markers = 0;
    std::string foreign_kinds;
    for (std::string_view rest = line; !rest.empty();) {
        const std::string_view character = first_character(rest);
        rest.remove_prefix(character.size());
        ++column;
        if (has_separator(character)) continue;
        if (like.knows(character)) {
            ++known;
            // A whole row, with a remark after it.
            if (column == like.width && column > 2 && foreign == 0) return true;
        } else if (!has_digit(character)) {
            ++foreign;
            markers += is_marker(character) ? 1 : 0;
            if (foreign_kinds.size() < 16 && !is_among(character, foreign_kinds)) foreign_kinds += character;
        }
    }
    // Where a blank is the floor, a row may hold nothing but markers.
    if (!is_wordy && markers > 0 && markers == foreign && !has_digit(line)) return true;
    const bool may_be_short = foreign == 0 || (like.knows(" ") && !is_wordy);
    if (2 * column <= like.width && !may_be_short) return false;
    return known > 0 && known >= foreign && (!is_wordy || fits || character_count(foreign_kinds) <= 2);
}

/// A size has another shape than the rows, whatever its digits.
bool reads_as_size(std::string_view whole, const Likeness& like) {
    const std::string_view line = trimmed(whole);
    if (opens_with_size(line) && !like.knows("x")) return true;
    return size_in(line) && (character_count(line) != like.width || has_separator(line) != like.is_separated);
}

Lines lines_of(const Source& source) {
    // Each empty line may be a row of floor, but so many are not worth their memory.
    constexpr std::size_t most_empty = std::size_t{1} << 16;
    Lines lines;
    std::size_t empty = 0;
    for (std::string_view rest = source.text(); !rest.empty();) {
        std::string_view line = take_line(rest);
        while (line.ends_with('\r')) line.remove_suffix(1);
        if (!line.empty() && empty > most_empty && !lines.empty()) refuse_second_maze(source, line);
        empty = line.empty() ? empty + 1 : 0;
        if (!line.empty() || (!lines.empty() && empty <= most_empty)) lines.push_back(line);
    }
    return lines;
}

/// The quotes of a multi-line string may share a line with its first row and its last.
void part_long_quotes(Lines& lines) {
    for (const std::string_view quote : {R"(""")", "'''", "`"}) {
        const auto has_quote = [&](std::string_view line) {
            return line.substr(0, 4096).find(quote) != std::string_view::npos;
        };
        const auto is_opening = [&](std::string_view line) {
            return has_quote(line) && trimmed(line.substr(0, line.find(quote))).ends_with('=');
        };
        const auto head = lines.begin() + std::min<std::ptrdiff_t>(std::ssize(lines), 64);
        const auto opening = std::find_if(lines.begin(), head, is_opening);
        const auto closing = opening == head ? lines.end() : std::find_if(opening + 1, lines.end(), has_quote);
        if (closing == lines.end()) continue;
        opening->remove_prefix(opening->find(quote) + quote.size());
        *closing = closing->substr(0, closing->find(quote));
    }
}

}  // namespace

bool is_letter(std::string_view character) {
    const auto lead = static_cast<unsigned char>(character[0]);
    if (lead < 0x80) return (lead | 0x20) >= 'a' && (lead | 0x20) <= 'z';
    // The alphabets lie on both sides of U+2000 to U+2FFF, where the shapes and the boxes are.
    return lead >= 0xC3 && lead <= 0xED && lead != 0xE2;
}

bool has_word(std::string_view line) {
    std::string_view first;
    std::string_view second;
    while (!line.empty()) {
        const std::string_view character = line[0] > 0 ? line.substr(0, 1) : first_character(line);
        line.remove_prefix(character.size());
        if (!is_letter(character)) {
            first = second = {};
        } else if (first.empty()) {
            first = character;
        } else if (character != first && character != second) {
            if (!second.empty()) return true;
            second = character;
        }
    }
    return false;
}

void refuse_second_maze(const Source& source, std::string_view where) {
    throw Error(source.spot(where), "a second maze begins here, or an empty line cuts the maze in two",
                "keep one maze in a file, with nothing between its rows");
}

Block find_rows(const Source& source) {
    Lines lines = lines_of(source);
    part_long_quotes(lines);
    const Likeness like = likeness_of(likely_rows(lines), source.options);
    const auto is_row = [&](std::string_view line) { return reads_as_row(line, like); };

    auto first = std::find_if(lines.begin(), lines.end(), is_row);
    if (first != lines.end() && reads_as_size(*first, like)) {
        const auto next = std::find_if(first + 1, lines.end(), is_row);
        if (next != lines.end()) first = next;
    }
    if (first == lines.end() || (like.is_lettered && like.knows(" ") && !like.knows(",") && has_word(*first))) {
        throw Error("there is no maze in " + source.options.file_name,
                    "a maze is rows of # for a wall and . for floor, with S at the start and G at the goal");
    }
    auto end = std::find_if(lines.rbegin(), lines.rend(), is_row).base();
    for (auto line = first + 1; line < end; ++line) {
        if (line->size() != first->size() && has_word(*line) && !is_row(*line)) {
            throw Error(source.spot(trimmed(*line)), "this line has words in it, but lies between rows of the maze",
                        "delete the words, and if they part two mazes, keep only one in the file");
        }
    }
    const std::string_view extent = spanning(*first, *(end - 1));
    const auto is_blanks = [](std::string_view line) { return !line.empty() && is_vacant(line); };
    while (first != lines.begin() && is_blanks(*(first - 1))) --first;
    end = std::find_if_not(end, lines.end(), is_blanks);
    return {Lines(first, end), extent};
}

}  // namespace astar::maze
