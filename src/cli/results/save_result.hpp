#pragma once

#include "cli/results/output_format.hpp"

namespace astar::cli {

/// `-o`.
FlagGroup save_flags();

/// The files that `-o` names. A command makes this first, calls `check` before its work, and `save` after it.
class Outputs {
public:
    /// `own_formats` are the command's own rows, which go before the common ones. Throws for a name that fits no row.
    Outputs(const Arguments& arguments, Console& console, std::vector<OutputFormat> own_formats = {});

    bool is_empty() const { return paths_.empty(); }
    bool has(std::string_view extension) const;

    /// Throws if a file can't be written there, or if the result is sure to pass the limit of its format.
    void check(const Plan& plan) const;
    void check(const Problem& problem, const Layout& layout, std::size_t panels = 1) const;

    /// Writes all of the files, or none.
    void save(const Result& result) const;

    /// The row for a name, for a command that makes names of its own and hands them to `save_files`.
    const OutputFormat& format_of(const std::string& path) const;

private:
    const Arguments& arguments_;
    Console& console_;
    std::vector<OutputFormat> formats_;
    std::vector<std::string> paths_;
};

}  // namespace astar::cli
