#include "astar/read/graph/amounts.hpp"

#include <algorithm>

#include "astar/read/graph/fields.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"

namespace astar::graph {

Decimal Amounts::read(std::string_view text) {
    if (text.empty() || text.size() > 12) return read_unusual(text);
    std::int64_t whole = 0;
    for (const char digit : text) {
        if (!is_digit(digit)) return read_unusual(text);
        whole = 10 * whole + (digit - '0');
    }
    return Decimal::whole(whole);
}

std::string Amounts::with_decimal_point(std::string_view text) const {
    constexpr std::string_view minus = "−";
    std::string plain(text);
    if (plain.starts_with(minus)) plain.replace(0, minus.size(), 1, '-');
    const std::size_t comma = plain.find(',');
    if (comma == std::string::npos) return plain;
    plain[comma] = '.';
    const bool could_be_thousands = plain.size() - comma == 4 && comma <= 3 && plain.front() != '0';
    // A spreadsheet splits by semicolons because its commas are decimal.
    const std::size_t at = text.data() - source_.text().data();
    const bool follows_semicolon = source_.text().substr(at - std::min<std::size_t>(at, 2), 2).find(';') != text.npos;
    if (could_be_thousands && !follows_semicolon && Decimal::parse(plain)) {
        throw Error(source_.spot(text), formatted("the comma in {} could mark thousands or decimals", text),
                    formatted("write {}{} or {}", text.substr(0, comma), text.substr(comma + 1), plain));
    }
    return plain;
}

Decimal Amounts::read_unusual(std::string_view text) {
    if (kind_ == Kind::estimate && is_one_of(text, "inf infinity ∞")) return Decimal::whole(999'999'999'999);
    const std::string plain = with_decimal_point(text);
    const std::optional<Decimal> value = Decimal::parse(plain);
    if (!value) {
        throw Error(source_.spot(text), formatted("'{}' can't be read as the {}", printable(text), noun()),
                    "write a number such as 4 or 2.5, with at most seventeen digits before the point");
    }
    if (kind_ == Kind::weight && source_.options.unit_costs) return Decimal::whole(1);
    if (*value < Decimal{}) {
        throw Error(source_.spot(text), formatted("the {} {} is negative", noun(), text),
                    kind_ == Kind::weight ? "A* and Dijkstra need weights of 0 or more; --unit-costs ignores them"
                                          : "an estimate of what is left to pay is 0 or more");
    }
    return *value;
}

}  // namespace astar::graph
