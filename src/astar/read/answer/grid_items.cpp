#include "astar/read/answer/grid_items.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "astar/model/limits.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::answer {
namespace {

using TokenKind = Token::Kind;

/// In the order of `Direction`.
constexpr std::array<std::string_view, 8> direction_spellings{
    "u up n north ^ ↑",
    "d down s south v ↓",
    "l left w west < ←",
    "r right e east > →",
    "ul lu upleft leftup nw northwest ↖",
    "ur ru upright rightup ne northeast ↗",
    "dl ld downleft leftdown sw southwest ↙",
    "dr rd downright rightdown se southeast ↘",
};

std::optional<Direction> direction_named(std::string_view word) {
    constexpr std::string_view letters = "udlrnsweUDLRNSWE^v<>";
    if (word.size() == 1) {
        const std::size_t index = letters.find(word[0]);
        return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Direction>(index % 4));
    }
    if (word.size() > std::string_view("down_right").size()) return std::nullopt;
    std::string key(word);
    std::erase_if(key, [](char letter) { return letter == '-' || letter == '_'; });
    for (std::size_t index = 0; index < direction_spellings.size(); ++index) {
        if (is_one_of(key, direction_spellings[index])) return static_cast<Direction>(index);
    }
    return std::nullopt;
}

/// One character a step, all of one alphabet.
bool is_packed(std::string_view word) {
    const auto alphabets = {"UDLR", "udlr", "NSWE", "nswe", "^<>v↑↓←→↖↗↙↘"};
    return std::any_of(alphabets.begin(), alphabets.end(), [&](std::string_view alphabet) {
        if (word.find_first_not_of(alphabet) != std::string_view::npos) return false;
        for (std::string_view rest = word; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
            if (!direction_named(first_character(rest))) return false;
        }
        return true;
    });
}

std::optional<int> coordinate_of(const Token& token) {
    const std::optional<Decimal> number = token.kind == TokenKind::number ? Decimal::parse(token.text) : std::nullopt;
    constexpr auto bound = static_cast<std::int64_t>(limits::squares);
    if (!number || !number->is_whole() || number->digits() <= -bound || number->digits() >= bound) return std::nullopt;
    return static_cast<int>(number->digits());
}

/// Finds the squares of a line. Bare numbers pair up only where it has no squares in brackets.
class SquareFinder {
public:
    SquareFinder(const Tokens& tokens, const Layout& layout) : tokens_(tokens), layout_(layout) {}

    Tokens run() {
        for (at_ = 0; at_ < tokens_.size() && pairs_bare_numbers_; ++at_) pairs_bare_numbers_ = !is_bracketed_pair();
        for (at_ = 0; at_ < tokens_.size();) {
            if (!take_keyed_pair() && !take_map_point() && !take_pair() && !take_subscripts() && !take_faulty_pair())
                found_.push_back(tokens_[at_++]);
        }
        return std::move(found_);
    }

private:
    const Token& ahead(std::size_t count) const {
        static const Token nothing;
        return at_ + count < tokens_.size() ? tokens_[at_ + count] : nothing;
    }

    bool is_beside(std::size_t count) const {
        return ahead(count).depth == ahead(0).depth && ahead(count).least_depth >= ahead(0).depth;
    }
    bool is_pair() const {
        return coordinate_of(ahead(0)) && coordinate_of(ahead(1)) && is_beside(1) && ahead(1).joint <= Joint::comma;
    }
    bool opens_bracket() const { return ahead(0).least_depth < ahead(0).depth; }
    bool is_bracketed_pair() const {
        return opens_bracket() && is_pair() && !(ahead(2).kind == TokenKind::number && is_beside(2));
    }

    bool take(std::size_t count, Square square, bool has_brackets) {
        Token& token = found_.emplace_back(ahead(0));
        token.text = text_between(token, ahead(count - 1));
        token.kind = TokenKind::square;
        token.senses = 0;
        token.square = square;
        if (has_brackets) --token.depth;
        at_ += count;
        return true;
    }

    bool take_pair() {
        const bool has_brackets = is_bracketed_pair();
        // `cost 5, 12 nodes` holds no square.
        const bool is_figure =
            ahead(2).means(sense::count) && ahead(2).joint == Joint::blank && ahead(3).kind != TokenKind::sign;
        if (!has_brackets && (!pairs_bare_numbers_ || !is_pair() || is_figure)) return false;
        return take(2, {*coordinate_of(ahead(0)), *coordinate_of(ahead(1))}, has_brackets);
    }

    /// `[0][1]`.
    bool take_subscripts() {
        if (!opens_bracket() || !coordinate_of(ahead(0)) || !coordinate_of(ahead(1))) return false;
        const bool are_adjacent = text_between(ahead(0), ahead(1)).substr(ahead(0).text.size()).starts_with("][");
        return are_adjacent && take(2, {*coordinate_of(ahead(0)), *coordinate_of(ahead(1))}, true);
    }

    /// Among squares, `(1.5,0)` or `(1,1,1)` becomes a word, so that it is not passed over.
    bool take_faulty_pair() {
        std::size_t count = 0;
        while (opens_bracket() && ahead(count).kind == TokenKind::number && (count == 0 || is_beside(count))) ++count;
        if (count < 2 || found_.empty() || found_.back().kind != TokenKind::square) return false;
        take(count, {}, true);
        found_.back().kind = TokenKind::word;
        return true;
    }

    /// `row=0, col=1`, `x: 0, y: 1` or `row 0 col 1`. Only the word for a column changes the order.
    bool take_keyed_pair() {
        constexpr std::string_view keys = "row r x i col column c y j first second";
        const std::size_t each = ahead(1).kind == TokenKind::sign ? 3 : 2;
        const std::optional<int> one = coordinate_of(ahead(each - 1));
        const std::optional<int> other = coordinate_of(ahead(2 * each - 1));
        if (!one || !other || !is_one_of(ahead(0).text, keys) || !is_one_of(ahead(each).text, keys)) return false;
        const bool is_column_first = is_one_of(ahead(0).text, "col column c");
        return take(2 * each, is_column_first ? Square{*other, *one} : Square{*one, *other}, opens_bracket());
    }

    /// `1.5m,-2m`.
    bool take_map_point() {
        if (!layout_.georeference || ahead(1).text != "m" || ahead(3).text != "m") return false;
        const std::optional<MapPoint> point = parse_map_point(text_between(ahead(0), ahead(3)));
        return point && take(4, layout_.georeference->square_at(*point).value_or(Square{-1, -1}), opens_bracket());
    }

    const Tokens& tokens_;
    const Layout& layout_;
    Tokens found_;
    std::size_t at_ = 0;
    bool pairs_bare_numbers_ = true;
};

/// `down-right` is one step where there are diagonals, unless hyphens part the whole list.
void join_compound_directions(Tokens& tokens) {
    const auto is_hyphenated = [&](std::size_t at) {
        if (at + 1 >= tokens.size() || tokens[at].kind != TokenKind::word) return false;
        const char* gap = tokens[at].text.data() + tokens[at].text.size();
        return *gap == '-' && gap + 1 == tokens[at + 1].text.data();
    };
    Tokens joined;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        Token& token = joined.emplace_back(tokens[at]);
        if (!is_hyphenated(at) || is_hyphenated(at + 1) || (at > 0 && is_hyphenated(at - 1))) continue;
        if (direction_named(text_between(token, tokens[at + 1]))) token.text = text_between(token, tokens[++at]);
    }
    tokens = std::move(joined);
}

}  // namespace

void find_grid_items(Tokens& tokens, const Layout& layout, bool diagonals) {
    if (diagonals) join_compound_directions(tokens);
    Tokens found = SquareFinder(tokens, layout).run();
    const bool has_squares =
        std::any_of(found.begin(), found.end(), [](const Token& token) { return token.is_item(); });
    std::size_t lettered = 0;
    for (std::size_t at = 0; at < found.size(); ++at) {
        Token& token = found[at];
        const bool is_label = at + 1 < found.size() && found[at + 1].kind == TokenKind::sign;
        if (token.kind != TokenKind::word || is_label || !(direction_named(token.text) || is_packed(token.text)))
            continue;
        token.kind = TokenKind::directions;
        if (static_cast<unsigned char>(token.text[0]) < 0x80 && is_word_byte(token.text[0]) && token.text[0] != 'v')
            ++lettered;
    }

    // Between squares or words, an arrow only parts them. Beside squares, directions add nothing.
    tokens.clear();
    Token gap;
    gap.least_depth = INT32_MAX;
    for (Token token : found) {
        token.joint = std::max(token.joint, gap.joint);
        token.least_depth = std::min(token.least_depth, gap.least_depth);
        const bool is_arrow = is_one_of(token.text, "> >> → ← <");
        if (token.kind == TokenKind::directions && (has_squares || (is_arrow && lettered > 1))) {
            gap = token;
            if (is_arrow) gap.joint = is_one_of(token.text, "← <") ? Joint::back_arrow : Joint::arrow;
        } else {
            tokens.push_back(token);
            gap = {.least_depth = INT32_MAX};
        }
    }
}

std::vector<Square> follow_directions(std::span<const Token> directions, Square start, bool diagonals) {
    // `DR` is two steps among longer runs of letters, and also alone where there are no diagonals.
    const bool are_named = std::all_of(directions.begin(), directions.end(),
                                       [](const Token& token) { return direction_named(token.text).has_value(); });
    const bool parts_pairs = !are_named || (directions.size() == 1 && !diagonals);
    std::vector<Square> squares{start};
    for (const Token& token : directions) {
        const bool by_letter = parts_pairs && is_packed(token.text);
        for (std::string_view rest = token.text; !rest.empty() && squares.size() < limits::squares;) {
            const std::string_view word = by_letter ? first_character(rest) : rest;
            squares.push_back(squares.back() + step_of(direction_named(word).value()));
            rest.remove_prefix(word.size());
        }
    }
    return squares;
}

}  // namespace astar::answer
