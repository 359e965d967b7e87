#include "astar/read/graph/amounts.hpp"

#include <algorithm>
#include <array>

#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::graph {
namespace {

/// The spellings of each unit, its short name first.
constexpr std::array<std::string_view, 20> unit_spellings{"km kms kilometre kilometres kilometer kilometers",
                                                          "m metre metres meter meters",
                                                          "cm",
                                                          "mm",
                                                          "mi mile miles",
                                                          "ft foot feet",
                                                          "yd yard yards",
                                                          "h hr hrs hour hours",
                                                          "min mins minute minutes",
                                                          "s sec secs second seconds",
                                                          "ms",
                                                          "day days",
                                                          "$ us$ usd dollar dollars",
                                                          "€ eur euro euros",
                                                          "£ gbp",
                                                          "¥",
                                                          "₹ inr rs",
                                                          "chf",
                                                          "r$ brl",
                                                          "% percent"};

/// Removes the first of `prefixes` that `text` begins with, and returns it.
std::string_view take_any(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
    const auto* found = std::ranges::find_if(prefixes, [&](std::string_view one) { return text.starts_with(one); });
    const std::string_view taken = text.substr(0, found == prefixes.end() ? 0 : found->size());
    text.remove_prefix(taken.size());
    return taken;
}

std::string_view take_currency(std::string_view& text) {
    const std::string_view sign =
        !text.empty() && text[0] >= 'A' && text[0] <= 'Z'
            ? take_any(text, {"R$", "US$", "Rs. ", "Rs.", "Rs ", "USD ", "EUR ", "GBP ", "INR ", "CHF ", "BRL "})
            : take_any(text, {"$", "€", "£", "¥", "₹"});
    text = trimmed(text);
    return sign.substr(0, sign.find_first_of(". "));
}

std::string_view take_minus_or_plus(std::string_view& text) { return take_any(text, {"-", "+", "−"}); }
std::string_view take_mark(std::string_view& text) {
    return take_any(text, {".", ",", " ", "'", "’", "\u00A0", "\u202F"});
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
    text.remove_prefix(digits.size());
    return digits;
}

/// The value of `number` if `decimal` is its decimal mark and any other mark parts its thousands.
std::optional<Decimal> value_with(std::string_view number, char decimal) {
    const std::string_view sign = take_minus_or_plus(number);
    std::string plain = sign.empty() || sign == "+" ? "" : "-";
    const std::string_view first = take_digits(number);
    plain += first;
    while (!number.starts_with(decimal) && !take_mark(number).empty()) {
        const std::string_view group = take_digits(number);
        if (group.size() != 3 || first.empty() || first.size() > 3 || first.front() == '0') return std::nullopt;
        plain += group;
    }
    if (number.starts_with(decimal)) return Decimal::parse(plain.append(".").append(number.substr(1)));
    return Decimal::parse(plain.append(number));
}

}  // namespace

std::optional<WrittenAmount> split_amount(std::string_view text) {
    if (!begins_as_number(text)) return std::nullopt;
    const std::string_view currency = take_currency(text);
    std::size_t length = text.find_last_of("0123456789") + 1;
    if (text.substr(length).starts_with('.')) ++length;
    const std::string_view number = text.substr(0, length);
    std::string_view unit = text.substr(length);
    // In a diagram's label, markup may stand between the two.
    unit.remove_prefix(unit.substr(0, unit.size() - std::min<std::size_t>(unit.size(), 1)).find_last_of(">*;") + 1);
    take_any(unit, {"\u00A0", "\u202F"});
    unit = trimmed(unit);
    if (unit.ends_with('.')) unit.remove_suffix(1);
    const bool is_one_unit =
        unit.empty() || (currency.empty() && unit.find_first_of(" ,;()<>*`") == std::string_view::npos);
    if (!is_one_unit || (!value_with(number, '.') && !value_with(number, ','))) return std::nullopt;
    return WrittenAmount{number, unit.empty() ? currency : unit};
}

std::string_view unit_named(std::string_view word) {
    // A capital alone is likelier to be a vertex.
    if (word.empty() || (word.size() == 1 && word[0] >= 'A' && word[0] <= 'Z')) return {};
    for (std::string_view spellings : unit_spellings) {
        if (is_one_of(word, spellings)) return take_word(spellings);
    }
    return {};
}

bool begins_as_number(std::string_view text) {
    if (text.empty() || is_digit(text.front())) return !text.empty();
    take_currency(text);
    take_minus_or_plus(text);
    take_any(text, {"."});
    return !text.empty() && is_digit(text.front());
}

bool is_infinite(std::string_view text) {
    return !begins_as_number(text) && is_one_of(text, "inf +inf infinity ∞ math.inf np.inf sys.maxsize int_max");
}

bool is_amount(std::string_view text) {
    if (!text.empty() && std::ranges::all_of(text, is_digit)) return true;
    const std::optional<WrittenAmount> amount = split_amount(text);
    return amount ? amount->unit.empty() || !unit_named(amount->unit).empty() : is_infinite(text);
}

Decimal Amounts::read(std::string_view text, std::size_t slot) {
    if (text.empty() || text.size() > 17) return read_unusual(text, slot);
    std::int64_t whole = 0;
    for (const char digit : text) {
        if (!is_digit(digit)) return read_unusual(text, slot);
        whole = 10 * whole + (digit - '0');
    }
    has_whole_ = true;
    has_hundreds_ |= text.size() == 3;
    if (without_unit_.empty() && whole > 0) without_unit_ = text;
    return Decimal::whole(whole);
}

Decimal Amounts::read_unusual(std::string_view text, std::size_t slot) {
    // Once the point is known to be decimal, only a first doubtful number still matters.
    const bool has_three_decimals = text.size() > 4 && text[text.size() - 4] == '.';
    const bool is_plain =
        has_point_ && source_.options.decimal_mark != ',' && (!has_three_decimals || !doubtful_.empty());
    std::optional<Decimal> value = is_plain ? Decimal::parse(text) : std::nullopt;
    if (!value && quantity_ == Quantity::estimate && is_infinite(text)) return Decimal::whole(999'999'999'999);
    const std::optional<WrittenAmount> amount = value ? WrittenAmount{text} : split_amount(text);
    if (amount && !value) value = read_number(amount->number, slot);
    if (!amount && quantity_ == Quantity::weight && (has_any(text, ":") || text.find("h ") < text.size())) {
        throw Error(source_.spot(text),
                    formatted("'{}' is a time in several units, which are not converted", printable(text)),
                    "write each weight as one number, such as 90 for 1:30");
    }
    if (!amount || !value) {
        throw Error(source_.spot(text), formatted("'{}' can't be read as the {}", printable(text), noun()),
                    "write a number such as 4 or 2.5, with at most 17 digits before the point and 63 after it");
    }
    if (value->digits() < 0) {
        throw Error(source_.spot(text), formatted("the {} {} is negative", noun(), text),
                    quantity_ == Quantity::weight
                        ? "A* and Dijkstra need weights of 0 or more; --unit-costs ignores them"
                        : "an estimate of what is left to pay is 0 or more");
    }
    if (value->digits() > 0) take_unit(text, amount->unit);
    return *value;
}

std::optional<Decimal> Amounts::read_number(std::string_view number, std::size_t slot) {
    const std::optional<Decimal> by_point = value_with(number, '.');
    const std::optional<Decimal> by_comma = value_with(number, ',');
    has_point_ |= !by_comma;
    has_comma_ |= !by_point;
    has_whole_ |= by_point == by_comma;
    has_hundreds_ |= by_point == by_comma && number.size() == 3;
    if (by_point && by_comma && by_point != by_comma) doubtful_.emplace_back(slot, number);
    return by_point ? by_point : by_comma;
}

void Amounts::take_unit(std::string_view text, std::string_view unit) {
    if (unit.empty()) {
        if (without_unit_.empty()) without_unit_ = text;
        return;
    }
    std::string name = unit_named(unit).empty() ? lower_case(unit) : std::string(unit_named(unit));
    if (name.size() > 3 && name.ends_with('s')) name.pop_back();
    if (!unit_.empty() && name != unit_) refuse_units(text, with_unit_);
    if (unit_.empty()) with_unit_ = text;
    unit_ = std::move(name);
}

void Amounts::refuse_units(std::string_view here, std::string_view earlier) const {
    throw Error(source_.spot(here),
                formatted("'{}' is not in the same unit as '{}'", printable(here), printable(earlier)),
                "write them all in one unit");
}

void Amounts::check_same_unit(const Amounts& other) const {
    if (!unit_.empty() && !other.unit_.empty() && unit_ != other.unit_) refuse_units(with_unit_, other.with_unit_);
}

std::optional<char> Amounts::decimal_mark() const {
    if (source_.options.decimal_mark) return source_.options.decimal_mark;
    if (has_point_ || has_comma_)
        return has_point_ == has_comma_ ? std::nullopt : std::optional(has_point_ ? '.' : ',');
    const auto has_comma = [](const auto& entry) { return entry.second.find(',') != std::string_view::npos; };
    const auto ends_in_zero = [](const auto& entry) { return entry.second.ends_with('0'); };
    // A spreadsheet splits by semicolons because its commas are decimal. It does not pad some numbers and not others.
    const std::string line = source_.spot(doubtful_.front().second).line_text;
    const bool has_semicolons = std::ranges::count(line, ';') > (line.ends_with(';') ? 1 : 0);
    const bool is_unevenly_padded = has_whole_ && std::ranges::any_of(doubtful_, ends_in_zero);
    if (std::ranges::none_of(doubtful_, has_comma) && !(has_semicolons && has_whole_) &&
        !(is_unevenly_padded && has_hundreds_))
        return '.';
    if (std::ranges::all_of(doubtful_, has_comma) && has_semicolons && !is_unevenly_padded) return ',';
    return std::nullopt;
}

std::vector<std::pair<std::size_t, Decimal>> Amounts::settle() const {
    const bool may_be_bare = allows_bare_ && unit_ != "k";
    if (!unit_.empty() && !without_unit_.empty() && !may_be_bare) refuse_units(without_unit_, with_unit_);
    std::vector<std::pair<std::size_t, Decimal>> corrected;
    const std::optional<char> mark = doubtful_.empty() ? '.' : decimal_mark();
    if (mark == '.') return corrected;
    for (const auto& [slot, number] : doubtful_)
        corrected.emplace_back(slot, value_with(number, ',').value_or(Decimal{}));
    if (mark == ',') return corrected;
    const std::string_view first = doubtful_.front().second;
    throw Error::question(
        source_.spot(first), formatted("the mark in {} could part thousands or decimals", first),
        formatted("add --decimal-mark point if it is {}\nor --decimal-mark comma if it is {}",
                  value_with(first, '.').value_or(Decimal{}).spell(), corrected.front().second.spell()));
}

}  // namespace astar::graph
