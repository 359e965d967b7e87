#include "astar/read/answer/runs.hpp"

#include <algorithm>

#include "astar/text/words.hpp"

namespace astar::answer {
namespace {

/// In tokens. Looking no further keeps the time in line with the length of the text.
constexpr std::size_t longest_remark = 64;

class RunGatherer {
public:
    RunGatherer(const Tokens& tokens, std::size_t first)
        : tokens_(tokens), run_{{tokens[first]}, first + 1}, depth_(tokens[first].depth) {}

    Run gather() {
        while (run_.end < tokens_.size() && (skip_note() || take_next())) {
        }
        const auto is_stray_number = [](const Token& token) {
            return token.kind == Token::Kind::number && !token.is_item();
        };
        const auto numbers =
            static_cast<std::size_t>(std::count_if(run_.items.begin(), run_.items.end(), is_stray_number));
        // Between directions they may be repeats, which are not read.
        const bool are_places = run_.items.front().kind != Token::Kind::directions;
        if (are_places && 2 * numbers + 1 >= run_.items.size()) std::erase_if(run_.items, is_stray_number);
        return std::move(run_);
    }

private:
    bool is_sign(std::size_t at) const { return at < tokens_.size() && tokens_[at].kind == Token::Kind::sign; }
    bool is_item(std::size_t at) const { return at < tokens_.size() && tokens_[at].is_item() && !is_sign(at + 1); }

    /// The end of what is noted of the last item: a bracket without places, or numbers that have no place in the list.
    std::size_t end_of_note() const {
        const Token& last = run_.items.back();
        std::size_t end = run_.end;
        const bool is_bracket = tokens_[end].depth > last.depth && tokens_[end].least_depth >= last.depth;
        if (is_bracket && (tokens_[end].joint == Joint::blank || !tokens_[end].is_item())) {
            const auto is_inside = [&] { return end == run_.end || tokens_[end].least_depth > last.depth; };
            for (; end < tokens_.size() && is_inside(); ++end) {
                if (end > run_.end + longest_remark || (is_item(end) && tokens_[end].kind != Token::Kind::number))
                    return run_.end;
            }
            const bool is_list = end > run_.end + 1 && is_item(run_.end) && is_item(end - 1) && !has_notes_;
            return is_list ? run_.end : end;
        }
        // The rest of a bracket that the item opened: `('S', 0)` or `(S, f=5)`.
        const bool opened_bracket = last.least_depth < last.depth;
        const std::size_t limit = std::min(end + longest_remark, tokens_.size());
        while (opened_bracket && end < limit && tokens_[end].least_depth >= last.depth && !is_item(end) &&
               (tokens_[end].kind != Token::Kind::word || is_sign(end + 1))) {
            ++end;
        }
        return end < tokens_.size() && tokens_[end].least_depth >= last.depth ? run_.end : end;
    }

    /// A note on the last item alone may be the cost of them all, and is left.
    bool skip_note() {
        const std::size_t end = end_of_note();
        if (end == run_.end || (!is_item(end) && !has_notes_)) return false;
        run_.end = end;
        has_notes_ = true;
        return true;
    }

    bool is_set_apart(const Token& next) const {
        if (next.joint >= Joint::arrow) return false;
        const bool leaves_list = next.least_depth < depth_ && run_.items.size() > 1;
        const bool has_unit = next.kind == Token::Kind::number && run_.end + 1 < tokens_.size() &&
                              is_one_of(tokens_[run_.end + 1].text, "km miles units");
        // The last number of `0->2->3 5` or of `0 2 3,5`.
        const bool changes_joint = (next.joint == Joint::blank) != (run_.items.back().joint == Joint::blank);
        const bool is_figure =
            next.kind == Token::Kind::number && run_.items.size() > 1 && changes_joint && !is_item(run_.end + 1);
        return next.joint == Joint::stop || leaves_list || is_figure || has_unit ||
               next.depth > run_.items.back().depth;
    }

    /// How many tokens from the end of the run on belong to it.
    std::size_t next_count() const {
        const std::size_t at = run_.end;
        const Token& next = tokens_[at];
        if (next.kind == Token::Kind::sign || is_set_apart(next)) return 0;
        // The key of `S B G cost: 5` may be a vertex too, but the last place of `S B G: 5` is no key.
        if (next.is_item()) return is_sign(at + 1) && next.senses != 0 && next.text.size() > 1 ? 0 : 1;
        if (next.joint >= Joint::arrow && next.senses == 0 && next.kind == Token::Kind::word && !is_sign(at + 1))
            return 1;
        if (next.kind == Token::Kind::number) return is_item(at + 1) && !is_set_apart(tokens_[at + 1]) ? 1 : 0;
        const std::size_t end = end_of_phrase(tokens_, at);
        return is_remark(tokens_, at, end) ? 0 : end - at;
    }

    bool take_next() {
        const std::size_t count = next_count();
        for (std::size_t taken = 0; taken < count; ++taken) {
            depth_ = std::min(depth_, tokens_[run_.end].least_depth);
            run_.items.push_back(tokens_[run_.end++]);
        }
        return count > 0;
    }

    const Tokens& tokens_;
    Run run_;
    /// Of the brackets that hold the whole run.
    int depth_;
    bool has_notes_ = false;
};

}  // namespace

Run run_from(const Tokens& tokens, std::size_t first) { return RunGatherer(tokens, first).gather(); }

std::size_t end_of_phrase(const Tokens& tokens, std::size_t first) {
    std::size_t end = first + 1;
    while (end < std::min(first + longest_remark, tokens.size()) && tokens[end].is_prose() &&
           tokens[end].joint == Joint::blank && tokens[end].depth == tokens[first].depth) {
        ++end;
    }
    return end;
}

bool is_remark(const Tokens& tokens, std::size_t first, std::size_t end) {
    if (end < tokens.size() && tokens[end].kind == Token::Kind::sign) return true;
    return std::any_of(&tokens[first], tokens.data() + end, [](const Token& word) { return word.senses != 0; });
}

void drop_linking_words(Tokens& tokens, bool is_under_route) {
    const auto links = [&](std::size_t at) {
        return at > 0 && at + 1 < tokens.size() && tokens[at - 1].is_item() && tokens[at + 1].is_item() &&
               tokens[at].is_prose() &&
               (is_one_of(tokens[at].text, "to then") ||
                (tokens[at].text == "and" && at > 1 && tokens[at - 2].is_item()));
    };
    Tokens kept;
    kept.reserve(tokens.size());
    bool is_linked = false;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        // One `to` alone only names the ends: "from S to G".
        const bool is_link = links(at) && (tokens[at].text != "to" || (is_under_route && at == 1) || links(at + 2) ||
                                           (at > 2 && links(at - 2)));
        if (!is_link) kept.push_back(tokens[at]);
        if (!is_link && is_linked) kept.back().joint = Joint::arrow;
        is_linked = is_link;
    }
    tokens = std::move(kept);
}

}  // namespace astar::answer
