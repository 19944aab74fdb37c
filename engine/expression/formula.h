#pragma once

#include "engine/data/column.h"
#include "engine/data/text_arena.h"
#include "engine/options/scope.h"

#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace batchdesk {

using Rows = std::span<const Row>;

/// A row for which a formula has no value, as when it divides by zero.
struct Failure {
    Row row = 0;
    /// A sentence for the operator.
    std::string text;
};

/// What formulas are worked out over, and the owner of what they give. It views all that it is made from.
class Frame {
public:
    /// Text that formulas make goes into `arena`.
    Frame(std::span<const Column> columns, size_t rows, const Scope& run, TextArena& text)
        : input(columns), rowCount(rows), scope(run), arena(text) {}

    /// With room for every row.
    Column& makeColumn(Type type) {
        Column& column = made_.emplace_back(type);
        column.reset(rowCount);
        return column;
    }

    std::span<const Column> input;
    size_t rowCount;
    const Scope& scope;
    TextArena& arena;
    std::vector<Failure> failures;
    /// Values that are worked out once and used more often, by who uses them.
    std::map<const void*, const Column*> shared;

private:
    std::deque<Column> made_;
};

/// An expression that has been checked and can be worked out, a column at a time. Any number of threads may use it.
class Formula {
public:
    /// Only the given rows of the result mean anything. A row that fails is null.
    using Work = std::function<const Column&(Frame&, Rows)>;

    Formula(Type type, Work work) : type_(type), work_(std::make_shared<const Work>(std::move(work))) {}

    static Formula ofColumn(size_t index, Type type);
    /// `value` has one row, and `type` is not text.
    static Formula ofConstant(Column value);
    /// Beside a number or a date, it is read as one.
    static Formula ofText(std::string text);
    /// Without a type, it takes that of whatever it stands beside.
    static Formula ofNull(std::optional<Type> type = {});

    [[nodiscard]] Type type() const { return type_; }
    /// How a constant was written.
    [[nodiscard]] const std::optional<std::string>& spelling() const { return spelling_; }
    [[nodiscard]] bool isTextConstant() const { return spelling_ && type_.kind == TypeKind::Text; }
    [[nodiscard]] bool isUntypedNull() const { return isUntypedNull_; }

    const Column& operator()(Frame& frame, Rows rows) const { return (*work_)(frame, rows); }

private:
    Type type_;
    std::shared_ptr<const Work> work_;
    std::optional<std::string> spelling_;
    bool isUntypedNull_ = false;
};

/// Those of `rows` for which `condition` is true, which null is not.
Selection rowsWhere(const Formula& condition, Frame& frame, Rows rows);

} // namespace batchdesk
