#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace astar {

/// A value as Python, JSON, C, Java and their like write it. It is a view of the text, and is taken apart only as far
/// as asked. Comments are passed over, and so are wrappers that change nothing: `list("S..")`, `np.array([…],
/// dtype=int)`, `np.float64(2.5)`, `new int[]{…}`, `"S..".toCharArray()`.
struct Literal {
    enum class Kind {
        /// A number, a name, or an expression such as `[0] * 5`.
        word,
        string,
        /// In any brackets: also a tuple, a set or a dictionary, whose items have keys.
        list
    };

    Kind kind = Kind::word;
    /// What stands between the quotes or brackets, escapes and all.
    std::string_view text;
    /// As written before the `:` or `=`, if this is an item of a dictionary.
    std::string_view written_key;

    bool is_list() const { return kind == Kind::list; }
    bool has_key() const { return !written_key.empty(); }
    Literal key() const;
    /// `text` with its quotes or brackets.
    std::string_view written() const;
    /// A string with its escapes as the characters that they stand for; anything else as written.
    std::string spelt() const;
    /// Of a list. Commas part them, or blanks where there is no comma, as NumPy prints them. MATLAB's
    /// semicolons part rows, which are lists.
    std::vector<Literal> items() const;
};

/// All of `text` as one value.
Literal as_literal(std::string_view text);

/// A list that stands in a program or a data file, and in no other list.
struct FoundLiteral {
    /// What it is assigned to, if anything.
    std::string_view name;
    /// If it is broken, as much as was read.
    Literal value;
    /// Where it breaks off, if it does: at a wrong bracket, a quote that is not closed, or the end of the text.
    std::optional<std::string_view> broken_at;
    /// The brackets that would close it there.
    std::string closers;
};

/// Whether a line of `text` begins a function or a block, or includes a header.
bool is_program(std::string_view text);

/// Removes `text` up to the end of its next list. Empty if there is none.
std::optional<FoundLiteral> take_literal(std::string_view& text);

/// The beginning of a large file, with the list that it cuts off closed, so that it can be judged.
std::string with_lists_closed(std::string_view opening);

}  // namespace astar
