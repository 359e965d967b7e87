#include "astar/read/answer/lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "astar/read/answer/numbers.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::answer {
namespace {

struct Punctuation {
    std::string_view text;
    Joint joint;
};

/// Where one begins with another, the longer comes first.
constexpr auto punctuation = std::to_array<Punctuation>({
    {"->", Joint::arrow},     {"=>", Joint::arrow}, {"--", Joint::arrow},   {"→", Joint::arrow},
    {"⇒", Joint::arrow},      {"⟶", Joint::arrow},  {"➔", Joint::arrow},    {"➜", Joint::arrow},
    {"➡", Joint::arrow},      {">", Joint::arrow},  {"<->", Joint::arrow},  {"<-", Joint::back_arrow},
    {"←", Joint::back_arrow}, {",", Joint::comma},  {";", Joint::comma},    {"-", Joint::comma},
    {"–", Joint::comma},      {"—", Joint::comma},  {"|", Joint::comma},    {"\n", Joint::comma},
    {".", Joint::stop},       {"!", Joint::stop},   {"\\to", Joint::arrow}, {"\\rightarrow", Joint::arrow},
});

bool is_ascii_letter(char byte) { return (byte | ' ') >= 'a' && (byte | ' ') <= 'z'; }

bool begins_word(std::string_view text) {
    return !text.empty() && is_name_byte(text[0]) && !text.starts_with("\u00A0");
}

std::size_t word_length(std::string_view text) {
    if (lower_case(text.substr(0, 3)) == "n/a") return 3;
    std::size_t length = 0;
    const auto is_apostrophe = [&] {
        return length > 1 && text[length] == '\'' && length + 1 < text.size() && is_ascii_letter(text[length + 1]);
    };
    while (length < text.size() && (begins_word(text.substr(length)) || is_apostrophe())) ++length;
    const bool has_star = text.substr(length).starts_with('*') && !text.substr(length).starts_with("**");
    return has_star && is_one_of(text.substr(0, length), "a ida") ? length + 1 : length;
}

/// A run of `^<>v` or of arrows, which on a grid may be steps. Its last may belong to a word or to `<-` instead.
std::size_t arrows_length(std::string_view text) {
    std::size_t length = 0;
    std::size_t before_last = 0;
    while (length < text.size()) {
        const std::string_view glyph = first_character(text.substr(length));
        if (glyph.size() == 2 || std::string_view("^<>v↑↓←→↖↗↙↘").find(glyph) == std::string_view::npos) break;
        before_last = std::exchange(length, length + glyph.size());
    }
    const std::string_view after = text.substr(length);
    return begins_word(after) || after.starts_with('-') ? before_last : length;
}

/// `1. `, `2) ` or `3: ` before something else.
std::string_view without_numbering(std::string_view line) {
    line = trimmed(line);
    const std::size_t mark = line.find_first_not_of("0123456789");
    if (mark == 0 || mark == std::string_view::npos || mark + 1 == line.size()) return line;
    const bool is_numbered =
        std::string_view(".):").find(line[mark]) != std::string_view::npos && !is_digit(line[mark + 1]);
    return is_numbered ? line.substr(mark + 1) : line;
}

class Lexer {
public:
    Lexer(std::string_view line, const VertexNames* names) : line_(line), rest_(line), names_(names) {}

    Tokens run() {
        while (!rest_.empty()) {
            if (is_blank(rest_[0])) {
                rest_.remove_prefix(1);
            } else if (!take_name() && !take_number() && !take_arrows() && !take_word()) {
                take_punctuation();
            }
        }
        return std::move(tokens_);
    }

private:
    Token& emit(Token::Kind kind, std::size_t length) {
        Token token = std::exchange(next_, Token{.depth = next_.depth, .least_depth = next_.depth});
        token.kind = kind;
        token.text = rest_.substr(0, length);
        rest_.remove_prefix(length);
        if (kind == Token::Kind::word) token.senses = senses_of(token.text);
        if (names_ && kind != Token::Kind::sign) token.vertex = names_->find(token.text);
        // Only a small f, g or h that names no vertex is a part of f.
        if (length == 1 && (token.vertex != no_vertex || token.text[0] < 'a')) token.senses = 0;
        return tokens_.emplace_back(token);
    }

    bool take_name() {
        if (!names_) return false;
        const VertexNames::Match match = names_->match_quoted_or_odd(rest_);
        if (match.length == 0) return false;
        const bool is_quoted = rest_[0] == '"' || rest_[0] == '\'';
        const bool is_number = number_length(rest_) == match.length;
        Token& token = emit(is_number ? Token::Kind::number : Token::Kind::word, match.length);
        token.vertex = match.vertex;
        token.is_quoted = is_quoted;
        if (is_quoted && match.length > 3) token.senses = senses_of(token.text.substr(1, token.text.size() - 2));
        return true;
    }

    bool take_number() {
        const char before = rest_.data() == line_.data() ? ' ' : rest_.data()[-1];
        const bool is_attached = is_word_byte(before) || before == '-' || before == ')' || before == '.';
        const std::size_t length = !is_digit(rest_[0]) && is_attached ? 0 : number_length(rest_);
        const std::size_t as_word = word_length(rest_);
        if (length == 0 || (names_ && as_word > length && names_->find(rest_.substr(0, as_word)) != no_vertex))
            return false;
        emit(Token::Kind::number, length);
        // NumPy prints 1.0 as `1.`.
        if (next_.depth > 0 && rest_.starts_with('.')) rest_.remove_prefix(1);
        return true;
    }

    bool take_arrows() {
        const std::size_t length = names_ ? 0 : arrows_length(rest_);
        if (length > 0) emit(Token::Kind::word, length);
        return length > 0;
    }

    bool take_word() {
        if (!begins_word(rest_)) return false;
        const std::size_t length = word_length(rest_);
        const std::string_view word = rest_.substr(0, length);
        const std::string_view after = rest_.substr(length);
        const bool is_qualifier = after.size() > 1 && after[0] == '.' && is_ascii_letter(after[1]);
        const bool is_wrapper = !after.empty() && std::string_view("([{").find(after[0]) != std::string_view::npos;
        const bool is_label = (senses_of(word) & ~sense::prose) != 0;
        if (!(is_qualifier || is_wrapper) || is_label || (names_ && names_->find(word) != no_vertex)) {
            emit(Token::Kind::word, length);
            return true;
        }
        rest_.remove_prefix(is_qualifier ? length + 1 : length);
        const std::size_t digits = is_wrapper ? number_length(rest_.substr(1)) : 0;
        if (digits > 0 && rest_.substr(1 + digits).starts_with(')')) {
            rest_.remove_prefix(1);
            emit(Token::Kind::number, digits);
            rest_.remove_prefix(1);
        }
        return true;
    }

    /// Python prints a member of an enumeration as `<Move.UP: 1>`.
    bool take_enumerator() {
        constexpr std::size_t longest = 80;
        const std::string_view whole = rest_.substr(0, rest_.substr(0, longest).find('>') + 1);
        const std::size_t dot = whole.find('.');
        const std::size_t colon = whole.find(": ");
        if (!rest_.starts_with('<') || colon == std::string_view::npos || dot > colon) return false;
        rest_.remove_prefix(dot + 1);
        emit(Token::Kind::word, colon - dot - 1);
        rest_.remove_prefix(whole.size() - colon);
        return true;
    }

    void take_punctuation() {
        if (rest_.starts_with("[]")) return void(emit(Token::Kind::word, 2));
        if (take_enumerator()) return;
        for (const auto& [text, joint] : punctuation) {
            if (text[0] != rest_[0] || !rest_.starts_with(text)) continue;
            next_.joint = std::max(next_.joint, joint);
            return rest_.remove_prefix(text.size());
        }
        const char mark = rest_[0];
        if (mark == ':' || (mark == '=' && !rest_.starts_with("=="))) return void(emit(Token::Kind::sign, 1));
        if (mark == '(' || mark == '[' || mark == '{') ++next_.depth;
        if (mark == ')' || mark == ']' || mark == '}') next_.least_depth = std::min(next_.least_depth, --next_.depth);
        rest_.remove_prefix(first_character(rest_).size());
    }

    std::string_view line_;
    std::string_view rest_;
    const VertexNames* names_;
    /// What is known so far of the token to come.
    Token next_;
    Tokens tokens_;
};

}  // namespace

std::vector<std::string_view> logical_lines(std::string_view text) {
    std::vector<std::size_t> line_starts{0};
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n') line_starts.push_back(at + 1);
        if (text[at] == '(' || text[at] == '[') open.push_back(at);
        if (open.empty() || text[at] != (text[open.back()] == '(' ? ')' : ']')) continue;
        while (line_starts.back() > open.back()) line_starts.pop_back();
        open.pop_back();
    }
    line_starts.push_back(text.size() + 1);
    std::vector<std::string_view> lines;
    for (std::size_t line = 0; line + 1 < line_starts.size(); ++line) {
        lines.push_back(text.substr(line_starts[line], line_starts[line + 1] - line_starts[line] - 1));
    }
    return lines;
}

Tokens lex(std::string_view line, const VertexNames* names) { return Lexer(without_numbering(line), names).run(); }

}  // namespace astar::answer
