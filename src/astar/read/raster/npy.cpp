#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "astar/model/pages.hpp"
#include "astar/read/raster/formats.hpp"
#include "astar/read/raster/raster.hpp"
#include "astar/read/syntax/literal.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

constexpr std::string_view npy_signature = "\x93NUMPY";

struct Half {
    std::uint16_t bits;

    explicit operator double() const {
        const int exponent = bits >> 10 & 31;
        const int fraction = bits & 1023;
        const double size =
            exponent == 31 ? NAN : std::ldexp(fraction + (exponent > 0 ? 1024 : 0), std::max(exponent, 1) - 25);
        return bits >> 15 != 0 ? -size : size;
    }
};

struct NpyArray;
template <typename Element>
void widen(const NpyArray& array, double* values);

struct NpyType {
    /// As `descr` has it, after the byte order.
    std::string_view code;
    std::size_t bytes;
    void (*widen)(const NpyArray& array, double* values);
    double precision = 0x1p-51;
};

constexpr std::array npy_types{
    NpyType{"f8", 8, widen<double>}, NpyType{"f4", 4, widen<float>, 0x1.1p-24},
    NpyType{"f2", 2, widen<Half>, 0x1.1p-11}, NpyType{"i8", 8, widen<std::int64_t>},
    NpyType{"i4", 4, widen<std::int32_t>}, NpyType{"i2", 2, widen<std::int16_t>}, NpyType{"i1", 1, widen<std::int8_t>},
    NpyType{"u8", 8, widen<std::uint64_t>}, NpyType{"u4", 4, widen<std::uint32_t>},
    NpyType{"u2", 2, widen<std::uint16_t>}, NpyType{"u1", 1, widen<std::uint8_t>},
    NpyType{"b1", 1, widen<std::uint8_t>},
    // NumPy, too, takes this for the machine's own kind.
    NpyType{sizeof(long double) == 16 ? "f16" : "f8", sizeof(long double), widen<long double>}};

struct NpyArray {
    const NpyType* type = nullptr;
    bool is_swapped = false;
    bool is_by_columns = false;
    std::size_t rows = 0;
    std::size_t cols = 0;
    std::string_view data;
};

template <typename Element>
void widen(const NpyArray& array, double* values) {
    const auto element = [&](std::size_t index) {
        std::array<char, sizeof(Element)> bytes{};
        std::memcpy(bytes.data(), array.data.data() + index * sizeof(Element), sizeof(Element));
        if (array.is_swapped) std::reverse(bytes.begin(), bytes.end());
        Element value{};
        std::memcpy(&value, bytes.data(), sizeof(Element));
        return static_cast<double>(value);
    };
    // Stored by columns, it is turned a strip at a time, so that neither side leaves the cache.
    const std::size_t strip = array.is_by_columns ? 16 : array.cols;
    for (std::size_t left = 0; left < array.cols; left += strip) {
        for (std::size_t row = 0; row < array.rows; ++row) {
            for (std::size_t col = left; col < std::min(left + strip, array.cols); ++col) {
                values[row * array.cols + col] =
                    element(array.is_by_columns ? col * array.rows + row : row * array.cols + col);
            }
        }
    }
}

class NpyParser {
public:
    explicit NpyParser(const Source& source) : name_(source.options.file_name), rest_(source.text()) {}

    NpyArray parse() {
        const Literal header = as_literal(trimmed(take_header()));
        if (header.is_list()) fields_ = header.items();
        NpyArray array;
        read_type(field("descr"), array);
        read_shape(field("shape"), array);
        const std::string_view order = field("fortran_order").text;
        if (order != "True" && order != "False") throw damaged("its header gives no order of rows and columns");
        array.is_by_columns = order == "True";

        const std::size_t bytes = array.rows * array.cols * array.type->bytes;
        if (rest_.size() < bytes)
            throw damaged(formatted("it is cut short, with {} of its {} bytes of values", rest_.size(), bytes));
        if (rest_.substr(bytes).starts_with(npy_signature))
            throw Error(name_ + " holds several arrays", "save the map alone");
        if (rest_.size() > bytes)
            throw damaged(formatted("it has {} bytes of values, where its shape takes {}", rest_.size(), bytes));
        array.data = rest_;
        return array;
    }

private:
    Error damaged(std::string_view reason) const {
        return Error(formatted("the NumPy file {} is damaged: {}", name_, reason), "save it again with numpy.save");
    }

    std::string_view take(std::size_t bytes) {
        if (rest_.size() < bytes) throw damaged("it is cut short in its header");
        const std::string_view taken = rest_.substr(0, bytes);
        rest_.remove_prefix(bytes);
        return taken;
    }

    std::string_view take_header() {
        if (take(npy_signature.size()) != npy_signature)
            throw Error(name_ + " is not a NumPy .npy file", "leave out --from");
        const int version = static_cast<std::uint8_t>(take(2)[0]);
        if (version < 1 || version > 3) throw damaged(formatted("its version is {}, not from 1 to 3", version));
        std::size_t length = 0;
        int shift = 0;
        for (const unsigned char byte : take(version == 1 ? 2 : 4))
            length |= std::size_t{byte} << std::exchange(shift, shift + 8);
        const std::string_view header = take(length);
        return header.substr(0, header.find_last_not_of(" \n") + 1);
    }

    const Literal& field(std::string_view key) const {
        const auto found = std::ranges::find_if(
            fields_, [&](const Literal& item) { return item.has_key() && item.key().text == key; });
        if (found == fields_.end()) throw damaged(formatted("its header has no '{}'", key));
        return *found;
    }

    void read_type(const Literal& descr, NpyArray& array) const {
        std::string_view code = descr.text;
        array.is_swapped = code.starts_with(std::endian::native == std::endian::little ? '>' : '<');
        if (code.find_first_of("<>|=") == 0) code.remove_prefix(1);
        array.type = std::ranges::find(npy_types, code, &NpyType::code);
        if (array.type != npy_types.end()) return;
        const std::string held = descr.is_list() ? "records"
                                 : code.starts_with('O')
                                     ? "pickled objects"
                                     : formatted("values of the type '{}'", printable(descr.text.substr(0, 20)));
        throw Error(formatted("{} holds {}, not real numbers", name_, held),
                    "save it as numpy.save(name, array.astype(float))");
    }

    void read_shape(const Literal& shape, NpyArray& array) const {
        if (!shape.is_list()) throw damaged("its header gives no shape");
        std::vector<std::uint64_t> sides;
        for (const Literal& item : shape.items()) {
            // Python 2 wrote 3L.
            const std::optional<std::int64_t> side = parse_whole(item.text.substr(0, item.text.find('L')));
            if (!side || *side < 0) throw damaged("its shape is not of whole numbers within the limit");
            sides.push_back(static_cast<std::uint64_t>(*side));
        }
        // A lone band, as rasterio and image libraries keep it.
        if (sides.size() == 3 && (sides[0] == 1 || sides[2] == 1)) sides.erase(sides.begin() + (sides[0] == 1 ? 0 : 2));
        if (sides.size() != 2 || sides[0] == 0 || sides[1] == 0) {
            throw Error(formatted("{} has the shape ({}), but a map needs rows and columns", name_,
                                  printable(shape.text.substr(0, 60))),
                        "save one layer of two dimensions, such as array[0] or array[:, :, 0]");
        }
        check_grid_size(sides[0], sides[1]);
        array.rows = sides[0];
        array.cols = sides[1];
    }

    const std::string& name_;
    std::string_view rest_;
    std::vector<Literal> fields_;
};

std::shared_ptr<const double[]> values_of(const NpyArray& array, const Bytes& file) {
    const bool is_aligned = reinterpret_cast<std::uintptr_t>(array.data.data()) % alignof(double) == 0;
    if (array.type->code == "f8" && !array.is_swapped && !array.is_by_columns && is_aligned) {
        return {std::make_shared<Bytes>(file), reinterpret_cast<const double*>(array.data.data())};
    }
    const auto values = zeroed_array<double>(array.rows * array.cols);
    array.type->widen(array, values.get());
    return values;
}

Reading read_npy(const Source& source) {
    const NpyArray array = NpyParser(source).parse();
    return read_raster({.rows = static_cast<int>(array.rows),
                        .cols = static_cast<int>(array.cols),
                        .values = values_of(array, source.bytes),
                        .precision = array.type->precision,
                        .kind = "a NumPy array",
                        .layout = {.is_text = false}},
                       source.options);
}

Verdict recognise_npy(const Source& source) {
    return source.text().starts_with(npy_signature) ? Verdict::yes : Verdict::no;
}

}  // namespace

const Format npy_format{"npy", "a NumPy array", recognise_npy, read_npy, MapKind::grid, true};

}  // namespace astar
