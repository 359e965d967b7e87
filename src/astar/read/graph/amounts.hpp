#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "astar/read/format.hpp"

namespace astar::graph {

/// `$5.00` or `1,200 km`, taken apart.
struct WrittenAmount {
    std::string_view number;
    /// One word or sign, or empty.
    std::string_view unit;
};

std::optional<WrittenAmount> split_amount(std::string_view text);
/// The short name of a unit or a currency, however it is spelt. Empty for any other word.
std::string_view unit_named(std::string_view word);
/// Whether `text` begins as a number or a price does, so that it is one or a slip for one.
bool begins_as_number(std::string_view text);
bool is_infinite(std::string_view text);
/// A number, perhaps with a known unit, or infinity. `4B` and `5th` are names.
bool is_amount(std::string_view text);

/// Reads the weights, or the estimates, of one file. They share a unit and a decimal mark.
class Amounts {
public:
    enum class Quantity { weight, estimate };

    Amounts(const Source& source, Quantity quantity) : source_(source), quantity_(quantity) {}

    /// `text` is a view of the file. Throws unless it is a number of at least 0. `slot` comes back from `settle`.
    Decimal read(std::string_view text, std::size_t slot);
    /// The numbers that `read` got wrong, because only later ones showed which mark is decimal. Throws if none did.
    std::vector<std::pair<std::size_t, Decimal>> settle() const;

    /// A diagram may give its unit on some links only.
    void allow_bare_numbers() { allows_bare_ = true; }
    /// Throws if the two are in different units.
    void check_same_unit(const Amounts& other) const;

private:
    Decimal read_unusual(std::string_view text, std::size_t slot);
    std::optional<Decimal> read_number(std::string_view number, std::size_t slot);
    void take_unit(std::string_view text, std::string_view unit);
    [[noreturn]] void refuse_units(std::string_view here, std::string_view earlier) const;
    std::optional<char> decimal_mark() const;
    std::string_view noun() const { return quantity_ == Quantity::weight ? "weight" : "estimate"; }

    const Source& source_;
    Quantity quantity_;
    bool allows_bare_ = false;
    std::string unit_;
    std::string_view with_unit_;
    std::string_view without_unit_;
    bool has_whole_ = false;
    bool has_hundreds_ = false;
    bool has_point_ = false;
    bool has_comma_ = false;
    /// Such as `1.200`, which `read` takes to have a decimal point.
    std::vector<std::pair<std::size_t, std::string_view>> doubtful_;
};

}  // namespace astar::graph
