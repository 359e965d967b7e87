#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "astar/grade/grader.hpp"
#include "astar/read/answer/submission.hpp"
#include "astar/read/read.hpp"
#include "astar/write/text/judgement.hpp"

namespace astar {

inline Judgement judgement_of(const Reading& reading, std::string_view answer, const Assignment& assignment = {},
                              Asked asked = Asked::route) {
    const SubmissionReader reader(reading.problem, reading.layout);
    return Grader(reading.problem, assignment).judge(reader.read(Bytes(std::string(answer)), "answer", asked));
}

/// The line that `verify` prints, or `error: ` and the cause.
inline std::string verdict_on(const Reading& reading, std::string_view answer, const Assignment& assignment = {},
                              Asked asked = Asked::route) {
    try {
        return written_by([&](Sink& out) { write_judgement(out, judgement_of(reading, answer, assignment, asked)); });
    } catch (const Error& error) {
        return std::string(error.kind() == Error::Kind::question ? "question: " : "error: ") + error.what();
    }
}

struct Graded {
    std::string_view answer;
    /// A part of the verdict, or of the error.
    std::string verdict;
};

inline void expect_grades(const std::string& map, std::initializer_list<Graded> cases, const Rules& rules = {},
                          const Assignment& assignment = {}, Asked asked = Asked::route) {
    Reading reading = read_problem(map);
    reading.problem.rules = rules;
    for (const Graded& graded : cases) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, graded.verdict, verdict_on(reading, graded.answer, assignment, asked))
            << graded.answer;
    }
}

}  // namespace astar
