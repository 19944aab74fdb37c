#pragma once

#include "engine/data/text_arena.h"
#include "engine/data/type.h"

#include <absl/numeric/int128.h>

#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

namespace batchdesk {

using Row = uint32_t;
/// The rows of a set of columns that count, in order.
using Selection = std::vector<Row>;
using Wide = absl::int128;

/// Calls `action` with a value of the C++ type that holds `type`. Dates are days since 1970, datetimes are
/// microseconds since 1970, and booleans are 0 or 1.
template <class Action>
decltype(auto) withStorage(Type type, const Action& action) {
    if (type.kind == TypeKind::Text) {
        return action(std::string_view{});
    }
    if (type.kind == TypeKind::Float) {
        return action(double{});
    }
    return type.wide ? action(Wide{}) : action(int64_t{});
}

/// Values of one type. Text is viewed, not owned: whoever fills the column keeps the bytes alive.
class Column {
public:
    Column() = default;
    explicit Column(Type type) : type_(type) {}

    [[nodiscard]] Type type() const { return type_; }
    [[nodiscard]] size_t size() const { return size_; }

    /// Makes room for `rows` values, none of them null, for the caller to fill. Memory is kept for the next use.
    void reset(size_t rows) {
        size_ = rows;
        nulls_.clear();
        withStorage(type_, [&]<class T>(T) { std::get<std::vector<T>>(values_).resize(rows); });
    }

    template <class T>
    [[nodiscard]] std::span<T> values() {
        return std::get<std::vector<T>>(values_);
    }
    template <class T>
    [[nodiscard]] std::span<const T> values() const {
        return std::get<std::vector<T>>(values_);
    }

    [[nodiscard]] bool mayHaveNulls() const { return !nulls_.empty(); }
    [[nodiscard]] bool isNull(size_t row) const { return mayHaveNulls() && nulls_[row] != 0; }
    void setNull(size_t row) { nullFlags()[row] = 1; }
    [[nodiscard]] std::span<uint8_t> nullFlags() {
        nulls_.resize(size_);
        return nulls_;
    }

    template <class T>
    void append(T value) {
        std::get<std::vector<T>>(values_).push_back(value);
        ++size_;
        if (mayHaveNulls()) {
            nulls_.push_back(0);
        }
    }
    void appendNull() {
        withStorage(type_, [this](auto nothing) { append(nothing); });
        setNull(size_ - 1);
    }

    /// What its values take, apart from the text that they view.
    [[nodiscard]] size_t memory() const {
        return withStorage(type_,
                           [this]<class T>(T) { return std::get<std::vector<T>>(values_).capacity() * sizeof(T); });
    }
    /// Adds a row of a column of the same type. Its text is copied into `arena`.
    void appendFrom(const Column& other, size_t row, TextArena& arena);

    /// A column of just those rows, in that order.
    [[nodiscard]] Column gather(std::span<const Row> rows) const;

private:
    Type type_;
    size_t size_ = 0;
    std::tuple<std::vector<int64_t>, std::vector<Wide>, std::vector<double>, std::vector<std::string_view>> values_;
    /// Empty while no value is null, which keeps the usual case free of checks.
    std::vector<uint8_t> nulls_;
};

/// Makes `selection` hold 0 to `rows` - 1.
void selectAll(Selection& selection, size_t rows);

} // namespace batchdesk
