#include "check/transcript.hpp"

#include <algorithm>

#include "astar/model/error.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

constexpr std::string_view prompt = "$ ";

/// Removes a quoted string from `text` and adds what it holds to `word`. False if the quote is never closed.
bool take_quoted(std::string_view& text, std::string& word) {
    const char quote = text.front();
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == quote) {
            text.remove_prefix(at + 1);
            return true;
        }
        const bool is_escape = quote == '"' && text[at] == '\\' && text.find_first_of("\"\\$`", at + 1) == at + 1;
        word += text[is_escape ? ++at : at];
    }
    return false;
}

/// Splits the command into words as a shell would, as far as it needs no shell. False for an unclosed quote.
bool split_command(TranscriptCase& item) {
    std::vector<std::string>& words = item.words;
    bool is_input = false;
    for (std::string_view rest = item.command; !(rest = trimmed(rest)).empty();) {
        const bool wants_symbols = !words.empty() && (words.back() == "--wall" || words.back() == "--floor");
        if (rest.front() == '#' && !wants_symbols) break;
        if (rest.front() == '<' && !is_input) {
            is_input = true;
            rest.remove_prefix(1);
            continue;
        }
        std::string word;
        do {
            if (std::string_view("|&;<>`").find(rest.front()) != std::string_view::npos || rest.starts_with("$(") ||
                (is_input && rest.front() == '(')) {
                item.skip_reason = "it needs a shell";
                return true;
            }
            if (rest.front() == '\'' || rest.front() == '"') {
                if (!take_quoted(rest, word)) return false;
                continue;
            }
            if (rest.front() == '\\' && rest.size() > 1) rest.remove_prefix(1);
            word += rest.front();
            rest.remove_prefix(1);
        } while (!rest.empty() && rest.front() != ' ' && rest.front() != '\t' && rest.front() != '<');
        is_input ? void(item.input_file = word) : words.push_back(word);
        is_input = false;
    }
    return true;
}

/// Walks through a transcript a line at a time.
class CaseFinder {
public:
    CaseFinder(std::string_view text, TranscriptKind kind, const std::string& file_name)
        : rest_(text), kind_(kind), file_name_(file_name), in_transcript_(kind == TranscriptKind::plain) {}

    std::vector<TranscriptCase> find_all() {
        while (!rest_.empty()) {
            const std::string_view line = next_line();
            if (kind_ == TranscriptKind::markdown && follow_fence(line)) {
                in_case_ = false;
            } else if (in_transcript_ && line.starts_with(prompt)) {
                begin_case(line);
            } else if (in_case_) {
                add_output(line);
            }
        }
        for (TranscriptCase& item : cases_) item.expected = tidy_output(item.expected);
        return std::move(cases_);
    }

private:
    /// Without the indent of the fence around it.
    std::string_view next_line() {
        ++line_number_;
        std::string_view line = take_line(rest_);
        line.remove_prefix(std::min({line.find_first_not_of(" \t"), indent_.size(), line.size()}));
        return line;
    }

    /// Whether the line opens or closes a fenced block.
    bool follow_fence(std::string_view line) {
        const std::string_view text = trimmed(line);
        if (!text.starts_with("```") && !text.starts_with("~~~")) return false;
        const std::string_view fence = text.substr(0, text.find_first_not_of(text.front()));
        std::string_view info = text.substr(fence.size());
        if (fence_.empty()) {
            if (info.find('`') != std::string_view::npos) return false;
            fence_ = fence;
            indent_ = line.substr(0, line.find(fence));
            in_transcript_ = lower_case(take_word(info)) == "console";
            return true;
        }
        if (!info.empty() || !fence.starts_with(fence_)) return false;
        fence_ = indent_ = {};
        in_transcript_ = false;
        return true;
    }

    void begin_case(std::string_view line) {
        TranscriptCase& item = cases_.emplace_back();
        item.line = line_number_;
        item.command = trimmed(line.substr(prompt.size()));
        while (item.command.ends_with(" \\") && !rest_.empty()) {
            item.command.pop_back();
            const std::string_view more = trimmed(next_line());
            item.command += more.starts_with("> ") ? more.substr(2) : more;
        }
        item.written = rest_.substr(0, 0);
        item.indent = indent_;
        item.output_line = line_number_ + 1;
        in_case_ = true;

        const bool is_closed = split_command(item);
        if (item.words.empty() || (item.words[0] != "astar" && !item.words[0].ends_with("/astar"))) {
            item.skip_reason = "it runs another program";
            return;
        }
        item.words.erase(item.words.begin());
        if (!is_closed) {
            throw Error(Spot{file_name_, item.line, 1, std::string(line)}, "a quote in this command is never closed",
                        "close it, or write a backslash before it");
        }
    }

    void add_output(std::string_view line) {
        TranscriptCase& item = cases_.back();
        item.expected.append(line) += '\n';
        if (!trimmed(line).empty()) item.written = {item.written.data(), rest_.data()};
    }

    std::string_view rest_;
    TranscriptKind kind_;
    const std::string& file_name_;
    bool in_transcript_;
    bool in_case_ = false;
    std::size_t line_number_ = 0;
    std::string_view fence_;
    std::string_view indent_;
    std::vector<TranscriptCase> cases_;
};

}  // namespace

std::vector<TranscriptCase> parse_transcript(std::string_view text, TranscriptKind kind, const std::string& file_name) {
    return CaseFinder(text, kind, file_name).find_all();
}

std::string tidy_output(std::string_view output) {
    std::string tidy;
    std::size_t kept = 0;
    while (!output.empty()) {
        std::string_view line = take_line(output);
        line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
        tidy.append(line) += '\n';
        if (!line.empty()) kept = tidy.size();
    }
    tidy.resize(kept);
    return tidy;
}

std::string rewritten_transcript(std::string_view text, std::span<const TranscriptCase> cases) {
    const std::string_view line_end = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
    std::string result;
    std::size_t copied = 0;
    for (const TranscriptCase& item : cases) {
        if (!item.is_changed) continue;
        const auto offset = static_cast<std::size_t>(item.written.data() - text.data());
        result += text.substr(copied, offset - copied);
        copied = offset + item.written.size();
        if (!result.ends_with('\n')) result += line_end;
        for (std::string_view rest = item.expected; !rest.empty();) {
            const std::string_view line = take_line(rest);
            result.append(line.empty() ? "" : item.indent).append(line).append(line_end);
        }
        if (item.needs_blank_line) result += line_end;
    }
    return result.append(text.substr(copied));
}

}  // namespace astar
