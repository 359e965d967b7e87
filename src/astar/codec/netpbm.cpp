#include <algorithm>
#include <charconv>
#include <optional>

#include "astar/codec/codecs.hpp"

namespace astar::codec {
namespace {

constexpr std::string_view netpbm_blanks = " \t\n\v\f\r";

void skip_comment(std::string_view& rest) {
    if (rest.starts_with('#')) rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
}

/// Removes blanks and comments, then a number of up to `most_digits`.
std::optional<std::uint64_t> take_number(std::string_view& rest, std::size_t most_digits = std::string_view::npos) {
    do {
        skip_comment(rest);
        rest.remove_prefix(std::min(rest.find_first_not_of(netpbm_blanks), rest.size()));
    } while (rest.starts_with('#'));

    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + std::min(most_digits, rest.size()), number);
    if (error != std::errc{}) return std::nullopt;
    rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    return number;
}

/// P1 to P3 spell their samples and P4 to P6 pack them. Each three are bits, greys and colours.
class NetpbmReader {
public:
    explicit NetpbmReader(std::string_view bytes)
        : file_(bytes),
          rest_(bytes.substr(2)),
          is_packed_(bytes[1] >= '4'),
          is_bits_(bytes[1] == '1' || bytes[1] == '4'),
          is_colour_(bytes[1] == '3' || bytes[1] == '6') {}

    Image read() {
        const std::uint64_t width = number();
        const std::uint64_t height = number();
        check_size(width, height);
        white_ = is_bits_ ? 1 : number();
        if (white_ == 0 || white_ > UINT16_MAX) throw damaged("Netpbm", "its greatest value is not from 1 to 65535");

        const std::uint64_t least_bytes = least_row_bytes(width) * height;
        skip_comment(rest_);
        if (rest_.size() <= least_bytes) throw damaged("Netpbm", "it ends too soon");
        // One blank ends the header, but a program that ends its other lines in CRLF does so here too.
        const bool has_crlf = file_.find("\r\n") < file_.size() - rest_.size() || rest_.size() == least_bytes + 2;
        const bool has_lone_cr = file_[2] == '\r' && file_[3] != '\n';
        rest_.remove_prefix(
            rest_.starts_with("\r\n") && rest_.size() > least_bytes + 1 && has_crlf && !has_lone_cr ? 2 : 1);

        Image image = blank_image(width, height);
        image.white = static_cast<int>(white_);
        for (int row = 0; row < image.height; ++row) {
            for (int col = 0; col < image.width; ++col) read_pixel(image, row, col);
            if (is_packed_ && is_bits_) rest_.remove_prefix(least_row_bytes(width));
        }
        return image;
    }

private:
    std::uint64_t least_row_bytes(std::uint64_t width) const {
        if (is_packed_ && is_bits_) return (width + 7) / 8;
        return width * (is_colour_ ? 3 : 1) * (is_packed_ && white_ > UINT8_MAX ? 2 : 1);
    }

    std::uint64_t number(std::size_t most_digits = std::string_view::npos) {
        if (const auto found = take_number(rest_, most_digits)) return *found;
        throw damaged("Netpbm", rest_.empty() ? "it ends too soon" : "it has something else where a number belongs");
    }

    std::uint64_t byte() {
        const auto first = static_cast<std::uint8_t>(rest_.front());
        rest_.remove_prefix(1);
        return first;
    }

    int checked(std::uint64_t value) const {
        if (value > white_) throw damaged("Netpbm", "a pixel is above the greatest value that its header gives");
        return static_cast<int>(value);
    }

    int sample(int col) {
        if (is_bits_) return 1 - checked(is_packed_ ? (rest_[col / 8] >> (7 - col % 8)) & 1 : number(1));
        if (!is_packed_) return checked(number());
        const std::uint64_t first = byte();
        return checked(white_ > UINT8_MAX ? first * 256 + byte() : first);
    }

    void read_pixel(Image& image, int row, int col) {
        const int red = sample(col);
        const int green = is_colour_ ? sample(col) : red;
        const int blue = is_colour_ ? sample(col) : red;
        const int white = image.white;
        const auto scaled = [white](int value) {
            return static_cast<std::uint8_t>(white == UINT8_MAX ? value : (value * UINT8_MAX + white / 2) / white);
        };
        image.at(row, col) = {scaled(red), scaled(green), scaled(blue)};
        if (white != UINT8_MAX) image.stored_greys.push_back(static_cast<std::uint16_t>(grey_of(red, green, blue)));
    }

    std::string_view file_;
    std::string_view rest_;
    bool is_packed_;
    bool is_bits_;
    bool is_colour_;
    std::uint64_t white_ = 1;
};

}  // namespace

bool is_netpbm(std::string_view bytes) {
    if (bytes.size() < 3 || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '6') return false;
    if (bytes[2] != '#' && netpbm_blanks.find(bytes[2]) == std::string_view::npos) return false;
    // An edge list may start with a vertex called P1, so the size must follow.
    std::string_view header = bytes.substr(2, 1 << 16);
    return take_number(header) && take_number(header);
}

Image decode_netpbm(std::string_view bytes) { return NetpbmReader(bytes).read(); }

}  // namespace astar::codec
