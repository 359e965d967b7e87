#include "astar/text/normal_form.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "astar/model/error.hpp"
#include "astar/text/words.hpp"

#if ASTAR_WITH_UTF8PROC
#include <utf8proc.h>
#endif

namespace astar {

namespace {

std::string with_plain_blanks(std::string_view text) {
    constexpr std::string_view fixed_blank = "\u00A0";
    std::string plain;
    for (std::size_t at = text.find(fixed_blank); at != std::string_view::npos; at = text.find(fixed_blank)) {
        plain.append(text.substr(0, at)).push_back(' ');
        text.remove_prefix(at + fixed_blank.size());
    }
    return plain.append(text);
}

}  // namespace

#if ASTAR_WITH_UTF8PROC

namespace {

std::string mapped(std::string_view text, int options) {
    if (std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; })) return std::string(text);
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
    return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

}  // namespace

std::string composed(std::string_view text) { return mapped(with_plain_blanks(text), 0); }

std::string folded(std::string_view text) { return mapped(lower_case(text), UTF8PROC_CASEFOLD); }

#else

std::string composed(std::string_view text) {
    // The combining accents, U+0300 to U+036F.
    const auto is_accent = [](char first, char second) {
        return first == '\xCC' || (first == '\xCD' && second < '\xB0');
    };
    if (std::ranges::adjacent_find(text, is_accent) == text.end()) return with_plain_blanks(text);
    throw Error("'" + std::string(text) + "' has a combining accent, which this build can't match with other spellings",
                "type the accented letter as one character, or build astar with libutf8proc");
}

std::string folded(std::string_view text) { return lower_case(text); }

#endif

}  // namespace astar
