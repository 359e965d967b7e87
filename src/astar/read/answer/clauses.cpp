#include "astar/read/answer/clauses.hpp"

#include <algorithm>

#include "astar/read/answer/numbers.hpp"
#include "astar/read/answer/runs.hpp"
#include "astar/text/words.hpp"

namespace astar::answer {
namespace {

class ClauseParser {
public:
    ClauseParser(const Tokens& tokens, const Problem& problem, std::string_view text)
        : tokens_(tokens), problem_(problem), text_(text) {}

    Clauses parse(Senses above) {
        const bool is_lone_number = tokens_.size() == 1 && tokens_[0].kind == Token::Kind::number;
        if (is_lone_number && (!tokens_[0].is_item() || (above & sense::cost) != 0)) near_ = above;
        while (at_ < tokens_.size()) {
            const Token& token = tokens_[at_];
            if (token.kind == Token::Kind::word && (token.joint != Joint::blank || token.least_depth < token.depth))
                near_ = 0;
            if (token.is_item()) {
                take_run();
            } else if (token.kind == Token::Kind::number) {
                take_number();
            } else {
                take_prose();
            }
        }
        if (!words_.empty() && !has_value_) {
            clauses_.heading = label();
            clauses_.heading_senses = recent_;
        }
        // "S B G is the path", "A expanded".
        if (clauses_.lists.size() == 1 && clauses_.lists[0].label.role <= Role::unknown && !has_value_ &&
            (recent_ & naming_a_list) != 0) {
            clauses_.lists[0].label = label();
        }
        // "D is unreachable" is about D.
        const bool is_denial =
            says_there_is_no_route(tokens_, line_) && (!names_lone_place_ || (line_ & sense::route) != 0);
        clauses_.denies_route = (clauses_.denies_route || is_denial) && !names_other_place_ &&
                                (line_ & (sense::proviso | sense::current)) == 0;
        return std::move(clauses_);
    }

private:
    const Token& token_at(std::size_t at) const {
        static const Token nothing;
        return at < tokens_.size() ? tokens_[at] : nothing;
    }

    Label label() const {
        if (words_.empty()) return {names_other_place_ ? Role::aside : Role::unlabelled};
        return {role_of((recent_ & naming_a_list) != 0 ? recent_ : since_list_), words_};
    }

    void note_word(const Token& word) {
        for (Senses* senses : {&near_, &recent_, &since_list_, &line_}) *senses |= word.senses;
        constexpr std::size_t longest_label = 200;
        if (words_.size() < longest_label) words_.append(lower_case(word.text.substr(0, longest_label))).append(" ");
        clauses_.has_words = true;
        is_after_preposition_ =
            word.means(sense::preposition) || (is_after_preposition_ && !word.means(naming_a_number | naming_a_list));
        has_value_ = false;
    }

    void take_prose() {
        const Token& token = tokens_[at_];
        if (token.kind == Token::Kind::sign) {
            is_after_preposition_ = false;
            ++at_;
            return;
        }
        if (token.means(sense::nothing) && follows_sign_or_verb()) return take_nothing(token.text == "[]");
        const std::size_t end = end_of_phrase(tokens_, at_);
        const bool leads_list = token_at(end).is_item() && token_at(end).depth == token.depth &&
                                token_at(end).joint != Joint::stop && !is_remark(tokens_, at_, end);
        if (problem_.graph() && leads_list) strays_.assign(&token, &tokens_[end]);
        if (!strays_.empty()) at_ = end;
        while (at_ < end && (&tokens_[at_] == &token || !tokens_[at_].means(sense::nothing))) note_word(tokens_[at_++]);
    }

    bool follows_sign_or_verb() const {
        return at_ > 0 && (tokens_[at_ - 1].kind == Token::Kind::sign || is_one_of(tokens_[at_ - 1].text, "is was"));
    }

    /// `None`, `[]` or `-1` as the value of a label.
    void take_nothing(bool is_empty_list) {
        const bool is_about_route = (near_ & (sense::route | sense::cost | sense::finding)) != 0 &&
                                    (near_ & (sense::aside | sense::count | sense::expanded | sense::visited)) == 0 &&
                                    (near_ & (sense::optimum | sense::route)) != sense::optimum;
        // "Path is optimal: False" denies nothing.
        const bool is_other_question = is_one_of(tokens_[at_].text, "false") && (near_ & sense::finding) == 0;
        const bool is_goal_test = (near_ & sense::goal) != 0 && (near_ & (sense::route | sense::cost)) == 0;
        if (is_about_route && !is_other_question && !is_goal_test) {
            (is_empty_list ? clauses_.has_empty_route : clauses_.denies_route) = true;
        }
        ++at_;
        end_value();
        since_list_ = 0;
    }

    void end_value() {
        near_ = 0;
        recent_ = 0;
        has_value_ = true;
        is_after_preposition_ = false;
    }

    /// Of `2 + 3 = 5`, the last.
    void skip_working() {
        std::size_t end = at_;
        const auto is_figure = [&](std::size_t at) { return number_length(token_at(at).text) > 0; };
        while (is_figure(end) && token_at(end).joint == Joint::blank) ++end;
        if (end > at_ && token_at(end).text == "=" && is_figure(end + 1)) at_ = end + 1;
    }

    bool has_unit(std::size_t at) const {
        const Token& unit = token_at(at + 1);
        return unit.is_prose() && unit.means(sense::count) && unit.joint == Joint::blank &&
               unit.depth == tokens_[at].depth && token_at(at + 2).kind != Token::Kind::sign &&
               (near_ & sense::cost) == 0;
    }

    /// `Cost: 5 99` claims both, but `Cost: 5 4 steps` and `Cost: 1 250` don't.
    bool is_second_figure() const {
        const Token& next = token_at(at_);
        return next.kind == Token::Kind::number && !next.is_item() && next.joint == Joint::blank &&
               next.depth == tokens_[at_ - 1].depth && next.text.size() != 3 &&
               (at_ + 1 == tokens_.size() || !tokens_[at_ + 1].is_prose());
    }

    void take_number() {
        const auto has = [&](Senses any) { return (near_ & any) != 0; };
        if (tokens_[at_].text == "-1" && has(sense::route | sense::cost)) return take_nothing(false);
        if (has(sense::cost)) skip_working();
        const bool is_count = has_unit(at_);
        const bool is_cost =
            has(sense::cost) ||
            (has(sense::weight) && (has(sense::route | sense::total) ||
                                    (problem_.graph() && Decimal::parse(tokens_[at_].text) != problem_.rules.weight &&
                                     problem_.rules.weight == Decimal::whole(1))));
        const bool is_bare = near_ == 0 && words_.empty();
        const bool begins_table =
            !is_bare && tokens_[at_].least_depth < tokens_[at_].depth && token_at(at_ + 1).kind == Token::Kind::number;
        const bool is_whole_cost = is_cost && has(sense::total | sense::route) && !has(sense::other_measure);
        const bool is_other = is_count || begins_table || has(sense::aside | sense::current) ||
                              (has(sense::count | sense::expanded | sense::visited) && !is_whole_cost) ||
                              (names_other_place_ && clauses_.lists.empty());
        if (!is_other && (is_cost || is_bare || has(sense::length | sense::total))) {
            const std::string_view rest =
                text_.substr(static_cast<std::size_t>(tokens_[at_].text.data() - text_.data()));
            clauses_.costs.push_back({{readings_of(rest), !is_cost && !is_bare}, !is_bare, has(sense::optimum)});
        }
        const bool only_numbers_line = has(sense::numbering);
        // The rest of `1,250`.
        for (++at_; token_at(at_).kind == Token::Kind::number && !is_bare && tokens_[at_].text.data()[-1] == ',';)
            ++at_;
        const Senses unit = is_count ? tokens_[at_++].senses : 0;
        since_list_ |= unit & ~sense::steps;
        end_value();
        if (is_cost && !is_other && is_second_figure()) near_ = sense::cost;
        if (only_numbers_line && at_ < tokens_.size()) near_ = sense::prose;
    }

    bool is_end_of_route(const Token& token) const {
        const Vertex place = place_of(token, problem_);
        return token.kind == Token::Kind::directions || place == problem_.start || problem_.is_goal(place);
    }

    /// A vertex's name may also be a cost or a count, and `10,66` is no square.
    bool is_number_here(const Run& run) const {
        const Token& token = tokens_[at_];
        const bool is_bare_pair = token.kind == Token::Kind::square && token.text.data() != text_.data() &&
                                  number_length(token.text) > 0 && token.text.data()[-1] != '(' &&
                                  token.text.data()[-1] != '[';
        if (token.kind != Token::Kind::number && !is_bare_pair) return false;
        const Token& before = token_at(at_ - 1);
        if (before.means(sense::numbering) || has_unit(at_)) return !is_bare_pair;
        if (is_after_preposition_) return false;
        // `Path 1: 0 2 3`.
        if (run.items.size() == 1 && before.means(sense::route) && token_at(run.end).kind == Token::Kind::sign)
            return true;
        const bool is_sum = token_at(run.end).text == "=" && (near_ & sense::cost) != 0;
        if (run.items.size() > 1) return is_sum;
        if (is_bare_pair) return (near_ & (sense::cost | sense::length)) != 0;
        const bool is_beside_list = words_.empty() && (!clauses_.lists.empty() || token_at(run.end).is_item());
        return (near_ & naming_a_number) != 0 || is_beside_list || (near_ == 0 && has_value_);
    }

    /// Whether the run only says what the label is about: "path from S to G", "S -> G: S B G".
    bool is_part_of_label(const Run& run) const {
        const bool has_sign = token_at(run.end).kind == Token::Kind::sign;
        if (run.items.size() > 1) {
            const bool has_list = token_at(run.end + 1).is_item() && token_at(run.end + 2).is_item();
            return has_sign && run.items.size() == 2 &&
                   (has_list || run.end + 1 == tokens_.size() || (near_ & sense::cost) != 0);
        }
        const bool is_about = (recent_ & (sense::route | sense::cost | sense::negation | sense::length)) != 0;
        const bool is_taken =
            (near_ & (sense::expanded | sense::visited | sense::current)) != 0 && run.items[0].senses == 0;
        const bool begins_key = run.items[0].senses != 0 && token_at(run.end).senses != 0 &&
                                token_at(run.end).joint == Joint::blank &&
                                token_at(run.end + 1).kind == Token::Kind::sign && words_.empty();
        return (has_sign && !is_taken) || begins_key || (is_about && is_after_preposition_);
    }

    void take_run() {
        // A number that counts lines or things must not swallow the list after it.
        const bool is_alone = tokens_[at_].kind == Token::Kind::number && token_at(at_ - 1).means(sense::numbering);
        Run run = is_alone ? Run{{tokens_[at_]}, at_ + 1} : run_from(tokens_, at_);
        // Even where a vertex has that name, a lone `none` is no route, unless it is all of one.
        const bool is_none = run.items.size() == 1 && run.items[0].means(sense::nothing) && follows_sign_or_verb();
        const bool could_be_route = run.items[0].vertex == problem_.start && problem_.is_goal(problem_.start);
        if (is_none && !could_be_route && (near_ & (sense::route | sense::cost)) != 0) return take_nothing(false);
        if (strays_.empty() && is_number_here(run)) return take_number();
        at_ = is_part_of_label(run) ? take_into_label(run) : take_list(run);
        strays_.clear();
    }

    std::size_t take_into_label(const Run& run) {
        for (const Token& stray : strays_) note_word(stray);
        for (const Token& item : run.items) {
            const bool is_word = item.senses != 0 && !is_after_preposition_;
            if (is_word) note_word(item);
            if (!is_word && (!is_end_of_route(item) || words_.empty())) names_other_place_ = true;
        }
        is_after_preposition_ = false;
        const bool follows_to = is_one_of(token_at(at_ - 1).text, "to") ||
                                (is_one_of(token_at(at_ - 2).text, "to") && token_at(at_ - 1).is_prose());
        const bool leads_to_start = follows_to && place_of(run.items[0], problem_) == problem_.start;
        if (leads_to_start && !problem_.is_goal(problem_.start)) names_other_place_ = true;
        if (run.items.size() == 2 && words_.empty())
            names_other_place_ = !is_end_of_route(run.items[0]) || !is_end_of_route(run.items[1]);
        return run.end;
    }

    std::size_t take_list(Run& run) {
        Label given = label();
        // In "expanded: A, path: S A" the path is only the way so far.
        const bool is_in_step = !clauses_.lists.empty() && is_order(clauses_.lists[0].label.role) &&
                                clauses_.lists[0].items.size() == 1 &&
                                !problem_.is_goal(place_of(run.items.back(), problem_));
        if (given.role == Role::route && (names_other_place_ || is_in_step)) given.role = Role::aside;
        // "Expand S: A, B" and "popped (1, A, [S, A])" take one place, and go on about it.
        const bool follows_step = !clauses_.lists.empty() && is_order(clauses_.lists.back().label.role) &&
                                  clauses_.lists.back().items.size() == 1 && given.role == Role::unlabelled;
        if (follows_step && (token_at(at_ - 1).kind == Token::Kind::sign ||
                             run.items[0].depth > clauses_.lists.back().items[0].depth)) {
            given.role = Role::aside;
        }
        if (is_one_of(token_at(at_ - 1).text, "expand expanding") && run.items.size() > 1 &&
            run.items[1].joint == Joint::arrow && (run.items.size() == 2 || run.items[2].joint != Joint::arrow)) {
            run.items.resize(1);
        }
        run.items.insert(run.items.begin(), strays_.begin(), strays_.end());
        if (run.items.size() > 1 && run.items.back().joint == Joint::back_arrow)
            std::reverse(run.items.begin(), run.items.end());
        if (run.items.size() == 1 && !is_end_of_route(run.items[0])) names_lone_place_ = true;
        // Numbers before a label are a time or the like.
        if (clauses_.lists.empty() && given.role != Role::unlabelled)
            std::erase_if(clauses_.costs, [](const CostClause& cost) { return !cost.is_labelled; });
        clauses_.lists.push_back({std::move(given), std::move(run.items)});
        end_value();
        since_list_ = 0;
        words_.clear();
        return run.end;
    }

    const Tokens& tokens_;
    const Problem& problem_;
    std::string_view text_;
    std::size_t at_ = 0;
    Clauses clauses_;

    /// Of the words since the last punctuation or value, since the last value, since the last list, and of them all.
    Senses near_ = 0;
    Senses recent_ = 0;
    Senses since_list_ = 0;
    Senses line_ = 0;
    std::string words_;
    /// A list or a number has come since the last word.
    bool has_value_ = false;
    /// "from", "to node", "to reach the goal".
    bool is_after_preposition_ = false;
    /// A label is about a place that is no end of the route.
    bool names_other_place_ = false;
    bool names_lone_place_ = false;
    /// Unknown names just before a list.
    Tokens strays_;
};

}  // namespace

Clauses parse_clauses(const Tokens& tokens, const Problem& problem, std::string_view text, Senses above) {
    return ClauseParser(tokens, problem, text).parse(above);
}

}  // namespace astar::answer
