#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "astar/model/bytes.hpp"
#include "astar/model/claim.hpp"
#include "astar/model/layout.hpp"
#include "astar/model/problem.hpp"
#include "astar/read/answer/vertex_names.hpp"

namespace astar {

enum class Asked { route, order };

/// Reads what people hand in for one problem: a route alone, or a program's whole output. It judges nothing.
class SubmissionReader {
public:
    SubmissionReader(Problem problem, Layout layout);

    /// Throws `Error::limit` for a file that is larger than any answer to this problem needs to be.
    void check_size(std::uint64_t bytes, const std::string& file_name) const;

    /// With `Asked::order` a route is read too, if there is one. Throws `Error` if the text lacks what was asked for,
    /// or could be read two ways.
    Submission read(const Bytes& bytes, const std::string& file_name, Asked asked = Asked::route) const;

private:
    Problem problem_;
    Layout layout_;
    std::optional<answer::VertexNames> names_;
};

}  // namespace astar
