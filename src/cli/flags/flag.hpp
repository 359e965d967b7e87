#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "astar/model/decimal.hpp"

namespace astar::cli {

/// The one declaration of a flag: parsing, help, the man page and the completions are all made from it. By itself it
/// is a switch. The kinds below take a value, which their `parse` reads or refuses with an `Error`.
struct Flag {
    constexpr Flag(std::string_view spellings, std::string_view meaning) : names(spellings), help(meaning) {}

    /// `--algo`, or `-q,--quiet`.
    std::string_view names;
    /// Lower case, no full stop, at most about 50 characters.
    std::string_view help;

    std::string_view long_name() const { return names.substr(names.find("--")); }
    /// Empty for a switch; a word such as `N` or `FILE`; or the choices, `plain|boxed`.
    virtual std::string placeholder() const { return {}; }
    bool has_choices() const { return placeholder().find('|') != std::string::npos; }
    /// Throws what `parse` would.
    virtual void check(const std::string& /*text*/) const {}
};

struct TextFlag : Flag {
    constexpr TextFlag(std::string_view spellings, std::string_view value_word, std::string_view meaning)
        : Flag(spellings, meaning), word(value_word) {}

    std::string_view word;

    std::string placeholder() const override { return std::string(word); }
    static std::string parse(const std::string& text) { return text; }
};

struct WholeFlag : Flag {
    constexpr WholeFlag(std::string_view spellings, std::uint64_t from, std::uint64_t to, std::string_view meaning)
        : Flag(spellings, meaning), least(from), most(to) {}

    std::uint64_t least;
    std::uint64_t most;

    std::string placeholder() const override { return "N"; }
    void check(const std::string& text) const override { parse(text); }
    std::uint64_t parse(const std::string& text) const;
};

/// A number of up to six decimals.
struct NumberFlag : Flag {
    static constexpr Decimal largest = Decimal::whole(999'999'999'999);

    constexpr NumberFlag(std::string_view spellings, Decimal from, Decimal to, std::string_view meaning)
        : Flag(spellings, meaning), least(from), most(to) {}

    Decimal least;
    Decimal most;

    /// `P` is a share or a chance.
    std::string placeholder() const override { return most == Decimal::whole(1) ? "P" : "N"; }
    void check(const std::string& text) const override { parse(text); }
    Decimal parse(const std::string& text) const;
};

/// One of the values of a flag, under its name and any others that are understood.
struct ChoiceName {
    std::string_view name;
    /// With commas between.
    std::string_view aliases;
};

/// The index of the choice that `text` names, in any letter case.
std::size_t find_choice(const Flag& flag, std::span<const ChoiceName> choices, const std::string& text);
std::string choices_placeholder(std::span<const ChoiceName> choices);

template <typename Value>
struct Choice {
    std::string_view name;
    Value value;
    std::string_view aliases{};
};

template <typename Value, std::size_t Count>
struct ChoiceFlag : Flag {
    constexpr ChoiceFlag(std::string_view spellings, const Choice<Value> (&choices)[Count], std::string_view meaning)
        : Flag(spellings, meaning) {
        for (std::size_t index = 0; index < Count; ++index) {
            choice_names[index] = {choices[index].name, choices[index].aliases};
            values[index] = choices[index].value;
        }
    }

    std::array<ChoiceName, Count> choice_names{};
    std::array<Value, Count> values{};

    std::string placeholder() const override { return choices_placeholder(choice_names); }
    void check(const std::string& text) const override { parse(text); }
    Value parse(const std::string& text) const { return values[find_choice(*this, choice_names, text)]; }
    /// `--style boxed`.
    std::string spell(Value value) const {
        const auto index = std::find(values.begin(), values.end(), value) - values.begin();
        return std::string(long_name()) + ' ' + std::string(choice_names[index].name);
    }
};

/// `choice_flag<Style>("--style", {{"plain", Style::plain}, {"boxed", Style::boxed}}, "help")`.
template <typename Value, std::size_t Count>
constexpr ChoiceFlag<Value, Count> choice_flag(std::string_view names, const Choice<Value> (&choices)[Count],
                                               std::string_view help) {
    return {names, choices, help};
}

struct FlagGroup {
    std::string_view title;
    std::vector<const Flag*> flags;
};

}  // namespace astar::cli
