#include "astar/read/graph/formats/dimacs_arcs.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstring>
#include <numeric>

#include "astar/model/pages.hpp"

namespace astar::graph {
namespace {

/// Longer than any clean line, with the eight bytes that are loaded at its end.
constexpr std::size_t line_room = 64;

std::size_t count_arc_lines(std::string_view text) {
    constexpr std::size_t block = 128;
    std::size_t count = text.starts_with('a') ? 1 : 0;
    std::size_t at = 1;
    // Blocks of a fixed length become vector code.
    for (; at + block <= text.size(); at += block) {
        const char* const before = text.data() + at - 1;
        std::uint8_t found = 0;
        for (std::size_t index = 0; index < block; ++index)
            found += static_cast<int>(before[index] == '\n') & static_cast<int>(before[index + 1] == 'a');
        count += found;
    }
    for (; at < text.size(); ++at) count += text[at - 1] == '\n' && text[at] == 'a' ? 1 : 0;
    return count;
}

/// Moves past up to eight digits, which it reads at once, and appends them to `value`. Returns how many there were.
inline unsigned take_eight_digits(const char*& at, std::uint64_t& value) {
    static constexpr std::array<std::uint64_t, 9> powers{1,       10,        100,        1'000,      10'000,
                                                         100'000, 1'000'000, 10'000'000, 100'000'000};
    std::uint64_t word = 0;
    std::memcpy(&word, at, sizeof word);
    word ^= 0x3030303030303030;
    const unsigned digits = std::countr_zero((word | (word + 0x7676767676767676)) & 0x8080808080808080) / 8;
    if (digits == 0) return 0;
    word <<= 64 - 8 * digits;
    word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
    word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
    value = value * powers[digits] + ((word * 10'000 + (word >> 32)) & 0xFFFFFFFF);
    at += digits;
    return digits;
}

/// Moves past a blank and a number. False if they are not there.
inline bool take_spaced_number(const char*& at, std::uint64_t& value) {
    if (*at++ != ' ') return false;
    const unsigned digits = take_eight_digits(at, value);
    if (digits == 8) take_eight_digits(at, value);
    return digits > 0;
}

/// Reads the lines that begin before `end`, and may look `line_room` past it. Null if one is not clean.
const char* take_arcs(const char* at, const char* end, const char* text_end, Vertex vertices, Edge*& out) {
    while (at < end) {
        if (*at != 'a') {
            if (*at != 'c' && *at != '\n') return nullptr;
            at = std::min(std::find(at, text_end, '\n'), text_end - 1) + 1;
            continue;
        }
        std::uint64_t from = 0;
        std::uint64_t to = 0;
        std::uint64_t weight = 0;
        if (!take_spaced_number(++at, from) || !take_spaced_number(at, to) || !take_spaced_number(at, weight))
            return nullptr;
        at += *at == '\r' ? 1 : 0;
        if (*at++ != '\n' || from - 1 >= vertices || to - 1 >= vertices) return nullptr;
        *out++ = {static_cast<Vertex>(from - 1), static_cast<Vertex>(to - 1),
                  Decimal::whole(static_cast<std::int64_t>(weight))};
    }
    return at;
}

bool read_arc_lines(std::string_view text, Vertex vertices, Edge* out) {
    const char* at = take_arcs(text.begin(), text.end() - std::min(text.size(), line_room), text.end(), vertices, out);
    if (at == nullptr) return false;
    std::string tail(at, text.end());
    const std::size_t size = tail.size();
    tail.append(line_room, '\n');
    return take_arcs(tail.data(), tail.data() + size, tail.data() + tail.size(), vertices, out) != nullptr;
}

}  // namespace

std::optional<Graph> read_clean_arcs(std::string_view text, Vertex vertices, std::size_t count) {
    if (std::endian::native != std::endian::little || count > text.size()) return std::nullopt;
    const std::size_t parts = parts_for_edges(count);
    std::vector<std::string_view> pieces;
    for (std::size_t left = parts; left > 0; --left) {
        pieces.push_back(text.substr(0, std::min(text.find('\n', text.size() / left), text.size()) + 1));
        text.remove_prefix(pieces.back().size());
    }
    std::vector<std::size_t> firsts(parts + 1);
    for_each_part(parts, [&](std::size_t part) { firsts[part + 1] = count_arc_lines(pieces[part]); });
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    if (firsts.back() != count) return std::nullopt;

    const std::shared_ptr<Edge[]> edges = zeroed_array<Edge>(count);
    std::atomic<bool> is_clean = true;
    for_each_part(parts, [&](std::size_t part) {
        if (!read_arc_lines(pieces[part], vertices, edges.get() + firsts[part])) is_clean = false;
    });
    return is_clean ? std::optional(Graph::numbered(vertices, edges, count)) : std::nullopt;
}

}  // namespace astar::graph
