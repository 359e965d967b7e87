#include "astar/read/answer/submission.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "astar/model/error.hpp"
#include "astar/read/answer/choice.hpp"
#include "astar/read/answer/route_drawing.hpp"
#include "astar/text/decode.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

constexpr std::uint64_t least_room_for_an_answer = 8 << 20;
constexpr std::uint64_t answer_bytes_for_a_place = 64;

/// What is blanked keeps its length, so that places in the file stay true.
void blank_out(std::string& text, std::size_t first, std::size_t end) {
    std::replace_if(
        &text[first], text.data() + end, [](char byte) { return byte != '\n'; }, ' ');
}

void blank_colour_codes(std::string& text) {
    for (std::size_t at = text.find("\x1b["); at != std::string::npos; at = text.find("\x1b[", at)) {
        const std::size_t last = std::min(text.find_first_not_of("0123456789;?", at + 2), text.size() - 1);
        blank_out(text, at, last + 1);
    }
}

bool has_list_of_names(const answer::Contents& contents) {
    return std::any_of(contents.listings.begin(), contents.listings.end(), [](const answer::Listing& listing) {
        const auto known =
            std::count_if(listing.items.begin(), listing.items.end(), std::mem_fn(&answer::Token::is_item));
        return known > 1 || (listing.label.role == answer::Role::route && listing.items.size() == 1);
    });
}

}  // namespace

SubmissionReader::SubmissionReader(Problem problem, Layout layout)
    : problem_(std::move(problem)), layout_(std::move(layout)) {
    if (problem_.graph()) names_.emplace(problem_);
}

void SubmissionReader::check_size(std::uint64_t bytes, const std::string& file_name) const {
    const std::uint64_t most = least_room_for_an_answer + answer_bytes_for_a_place * problem_.size();
    if (bytes <= most) return;
    throw Error::limit(formatted("{} has {} bytes, and an answer for this map may have {}", file_name, bytes, most),
                       "see whether the program that wrote it was caught in a loop");
}

Submission SubmissionReader::read(const Bytes& bytes, const std::string& file_name, Asked asked) const {
    check_size(bytes.view().size(), file_name);
    const Bytes whole = as_text(bytes, file_name);
    std::string words(whole.view());
    Drawings drawings;
    if (problem_.grid()) drawings = find_drawings(whole.view(), *problem_.grid(), layout_);
    for (const std::string_view lines : drawings.texts) {
        const auto first = static_cast<std::size_t>(lines.data() - whole.view().data());
        blank_out(words, first, first + lines.size());
    }
    blank_colour_codes(words);

    answer::Contents contents = answer::read_contents(words, problem_, layout_, names_ ? &*names_ : nullptr);
    if (names_ && !contents.denies_route && !has_list_of_names(contents)) {
        const answer::VertexNames lenient = names_->in_any_case();
        answer::Contents other = answer::read_contents(words, problem_, layout_, &lenient);
        if (has_list_of_names(other)) contents = std::move(other);
    }
    return answer::choose({problem_, layout_, words, file_name}, contents, std::move(drawings.routes),
                          asked == Asked::order);
}

}  // namespace astar
