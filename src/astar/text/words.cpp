#include "astar/text/words.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace astar {
namespace {

/// The compiler turns a loop over so many bytes into vector instructions.
constexpr std::size_t block = 128;

char to_lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// Insertions, deletions and changes count one each, and so does a swap of two neighbours.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> two_above(to.size() + 1);
    std::vector<std::size_t> above(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
            if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

bool has_any(std::string_view text, std::string_view bytes) {
    return std::ranges::any_of(bytes, [&](char byte) { return text.find(byte) != std::string_view::npos; });
}

std::size_t count_of(char byte, std::string_view text) {
    std::size_t count = 0;
    for (; text.size() >= block; text.remove_prefix(block)) {
        std::uint8_t found = 0;
        for (std::size_t at = 0; at < block; ++at) found += text[at] == byte ? 1 : 0;
        count += found;
    }
    return count + std::ranges::count(text, byte);
}

bool is_plain_ascii(std::string_view text) {
    const auto is_odd = [](char byte) { return static_cast<std::uint8_t>(byte - ' ') > '~' - ' '; };
    for (; text.size() >= block; text.remove_prefix(block)) {
        std::uint8_t odd = 0;
        for (std::size_t at = 0; at < block; ++at) odd |= static_cast<std::uint8_t>(is_odd(text[at]));
        if (odd != 0) return false;
    }
    return std::ranges::none_of(text, is_odd);
}

std::string_view take_line(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

bool is_one_of(std::string_view word, std::string_view choices) {
    const auto is_small_of = [](char small, char letter) { return small == to_lower(letter); };
    while (!word.empty() && word.size() <= choices.size()) {
        if (std::ranges::equal(take_word(choices), word, is_small_of)) return true;
    }
    return false;
}

std::optional<std::int64_t> parse_whole(std::string_view text) {
    std::int64_t value = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
    return fault == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::string shell_word(std::string_view text) {
    constexpr std::string_view harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:@%";
    if (!text.empty() && text.find_first_not_of(harmless) == std::string_view::npos) return std::string(text);
    std::string quoted(1, '\'');
    for (const char letter : text) quoted += letter == '\'' ? std::string_view("'\\''") : std::string_view(&letter, 1);
    return quoted + '\'';
}

const std::string* nearest_spelling(std::string_view word, std::span<const std::string> candidates) {
    constexpr std::size_t bytes_compared = 64;
    const std::string typed = lower_case(word.substr(0, bytes_compared));
    const std::string* nearest = nullptr;
    // One slip, and one more for every three letters after the first two. A word of one letter is near only to itself.
    std::size_t least = typed.size() < 2 ? 1 : 2 + (typed.size() - 2) / 3;
    for (const std::string& candidate : candidates) {
        const std::string real = lower_case(std::string_view(candidate).substr(0, bytes_compared));
        // An abbreviation, or a name spelt out in full, is as near as one slip.
        const bool shares_stem =
            std::min(typed.size(), real.size()) >= 3 && (real.starts_with(typed) || typed.starts_with(real));
        const std::size_t edits = typed == real ? 0 : shares_stem ? 1 : edit_distance(typed, real);
        if (edits < least) {
            least = edits;
            nearest = &candidate;
        }
    }
    return nearest;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> candidates, std::string_view prefix) {
    const std::string* nearest = nearest_spelling(word, candidates);
    return nearest ? "; did you mean " + std::string(prefix) + *nearest + "?" : "";
}

}  // namespace astar
