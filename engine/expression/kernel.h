#pragma once

// What operators and functions are built from.

#include "engine/expression/formula.h"

#include <array>
#include <stdexcept>

namespace batchdesk {

using Text = std::string_view;

constexpr Type textType{.kind = TypeKind::Text};
constexpr Type integerType{.kind = TypeKind::Integer};
constexpr Type floatType{.kind = TypeKind::Float};
constexpr Type dateType{.kind = TypeKind::Date};
constexpr Type dateTimeType{.kind = TypeKind::DateTime};
constexpr Type booleanType{.kind = TypeKind::Boolean};

/// The arguments do not suit. The binder adds the place.
class Mismatch : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The place of one result.
struct Cell {
    Frame& frame;
    Column& result;
    Row row = 0;

    /// `why` ends a sentence: "it divides by zero". Returns a value to return.
    template <class T>
    [[nodiscard]] T fail(std::string_view why) const {
        frame.failures.push_back({.row = row, .text = std::string(why)});
        result.setNull(row);
        return T{};
    }
};

namespace detail {

template <class... In, class Kernel, size_t... Index>
void applyToRows(Cell cell, Rows rows, const Kernel& kernel, const std::array<const Column*, sizeof...(In)>& columns,
                 std::index_sequence<Index...> /*indexes*/) {
    using Out = std::invoke_result_t<Kernel, const Cell&, In...>;
    Out* const out = cell.result.values<Out>().data();
    const std::tuple in{columns[Index]->template values<In>().data()...};
    const bool mayHaveNulls = (columns[Index]->mayHaveNulls() || ...);
    for (const Row row : rows) {
        cell.row = row;
        if (mayHaveNulls && (columns[Index]->isNull(row) || ...)) {
            cell.result.setNull(row);
        } else {
            out[row] = kernel(cell, std::get<Index>(in)[row]...);
        }
    }
}

} // namespace detail

/// A formula that is null where any argument is, and otherwise `kernel(cell, values…)`.
template <class... In, class Kernel>
Formula mapValues(Type type, const std::array<Formula, sizeof...(In)>& arguments, const Kernel& kernel) {
    return {type, [type, arguments, kernel](Frame& frame, Rows rows) -> const Column& {
                std::array<const Column*, sizeof...(In)> columns{};
                for (size_t i = 0; i < columns.size(); ++i) {
                    columns[i] = &arguments[i](frame, rows);
                }
                const Cell first{.frame = frame, .result = frame.makeColumn(type)};
                detail::applyToRows<In...>(first, rows, kernel, columns, std::index_sequence_for<In...>());
                return first.result;
            }};
}

using Arguments = std::span<const Formula>;

/// An operator or a function.
struct Function {
    static constexpr size_t anyNumber = SIZE_MAX;

    std::string_view name;
    size_t fewestArguments;
    size_t mostArguments;
    /// Throws Mismatch.
    Formula (*make)(Arguments);
};

/// Throws Mismatch if there is none.
const Function& findFunction(const std::string& name);

std::span<const Function> arithmeticFunctions();
std::span<const Function> logicFunctions();
std::span<const Function> textFunctions();
std::span<const Function> dateFunctions();

/// `a + b` or `a - b`, where one of them is a date.
Formula shiftDate(const Formula& left, const Formula& right, int sign);
/// `dividend / divisor` with that many decimal places.
Formula divideExactly(const Formula& dividend, const Formula& divisor, int scale);

} // namespace batchdesk
