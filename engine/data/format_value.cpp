#include "engine/data/format_value.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace batchdesk {
namespace {

char* writePadded(uint64_t value, int width, char* out) {
    for (int i = width - 1; i >= 0; --i) {
        out[i] = static_cast<char>('0' + (value % 10));
        value /= 10;
    }
    return out + width;
}

char* writeDigits(uint64_t value, char* out) {
    return std::to_chars(out, out + 20, value).ptr;
}

char* writeDigits(absl::uint128 value, char* out) {
    constexpr auto part = static_cast<uint64_t>(powersOfTen[decimalDigits]);
    return value < part ? writeDigits(absl::Uint128Low64(value), out)
                        : writePadded(absl::Uint128Low64(value % part), decimalDigits, writeDigits(value / part, out));
}

template <class Unsigned, class Signed>
char* writeExact(Signed value, int scale, char* out) {
    if (value < 0) {
        *out++ = '-';
    }
    const auto bits = static_cast<Unsigned>(value);
    char* const end = writeDigits(value < 0 ? 0 - bits : bits, out);
    if (scale == 0) {
        return end;
    }
    const auto length = static_cast<int>(end - out);
    if (length > scale) {
        for (int i = 0; i < scale; ++i) {
            end[-i] = end[-i - 1];
        }
        end[-scale] = '.';
        return end + 1;
    }
    char* const fractionEnd = out + 2 + scale;
    std::fill(out, std::copy_backward(out, end, fractionEnd), '0');
    out[1] = '.';
    return fractionEnd;
}

char* writeFloat(double value, char* out) {
    // The shortest spelling alone would write a round 100000 as 1e+05.
    const bool everyday = value == 0 || (std::abs(value) >= 1e-7 && std::abs(value) < 1e21);
    return std::to_chars(out, out + longestFormattedValue, value,
                         everyday ? std::chars_format::fixed : std::chars_format::scientific)
        .ptr;
}

char* writeDate(Date date, char* out) {
    const std::chrono::year_month_day parts(date);
    out = writePadded(static_cast<uint64_t>(static_cast<int>(parts.year())), 4, out);
    *out++ = '-';
    out = writePadded(static_cast<unsigned>(parts.month()), 2, out);
    *out++ = '-';
    return writePadded(static_cast<unsigned>(parts.day()), 2, out);
}

char* writeDateTime(int64_t value, char* out) {
    const std::chrono::sys_time<std::chrono::microseconds> instant{std::chrono::microseconds(value)};
    const Date date = std::chrono::floor<std::chrono::days>(instant);
    const std::chrono::hh_mm_ss time(instant - date);
    out = writeDate(date, out);
    const auto writePart = [&out](char before, auto part, int width) {
        *out++ = before;
        out = writePadded(static_cast<uint64_t>(part.count()), width, out);
    };
    writePart('T', time.hours(), 2);
    writePart(':', time.minutes(), 2);
    writePart(':', time.seconds(), 2);
    if (time.subseconds().count() != 0) {
        writePart('.', time.subseconds(), 6);
        while (out[-1] == '0') {
            --out;
        }
    }
    return out;
}

} // namespace

char* formatValue(const Column& column, size_t row, char* out) {
    const Type type = column.type();
    switch (type.kind) {
    case TypeKind::Integer:
    case TypeKind::Decimal:
        return type.wide ? writeExact<absl::uint128>(column.values<Wide>()[row], type.scale, out)
                         : writeExact<uint64_t>(column.values<int64_t>()[row], type.scale, out);
    case TypeKind::Float: return writeFloat(column.values<double>()[row], out);
    case TypeKind::Date: return writeDate(dateFromDayNumber(column.values<int64_t>()[row]), out);
    case TypeKind::DateTime: return writeDateTime(column.values<int64_t>()[row], out);
    case TypeKind::Boolean:
        return std::ranges::copy(std::string_view(column.values<int64_t>()[row] != 0 ? "true" : "false"), out).out;
    case TypeKind::Text: break;
    }
    return out;
}

std::string valueText(const Column& column, size_t row) {
    ValueRoom room{};
    return std::string(column.isNull(row) ? "" : valueView(column, row, room));
}

std::string isoDate(Date date) {
    std::array<char, longestFormattedValue> text{};
    return {text.data(), writeDate(date, text.data())};
}

std::string compactDate(Date date) {
    std::string text = isoDate(date);
    std::erase(text, '-');
    return text;
}

} // namespace batchdesk
