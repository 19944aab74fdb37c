#include "engine/expression/formula.h"

#include "engine/data/format_value.h"

#include <algorithm>

namespace batchdesk {

Formula Formula::ofColumn(size_t index, Type type) {
    return {type, [index](Frame& frame, Rows) -> const Column& { return frame.input[index]; }};
}

Formula Formula::ofConstant(Column value) {
    const Type type = value.type();
    std::string spelling = valueText(value, 0);
    Formula formula(type, [value = std::move(value)](Frame& frame, Rows) -> const Column& {
        Column& result = frame.makeColumn(value.type());
        withStorage(value.type(),
                    [&]<class T>(T) { std::ranges::fill(result.values<T>(), value.values<T>().front()); });
        return result;
    });
    formula.spelling_ = std::move(spelling);
    return formula;
}

Formula Formula::ofText(std::string text) {
    Formula formula(Type{}, [text](Frame& frame, Rows) -> const Column& {
        Column& result = frame.makeColumn(Type{});
        std::ranges::fill(result.values<std::string_view>(), text);
        return result;
    });
    formula.spelling_ = std::move(text);
    return formula;
}

Formula Formula::ofNull(std::optional<Type> type) {
    Formula formula(type.value_or(Type{}), [type](Frame& frame, Rows) -> const Column& {
        Column& result = frame.makeColumn(type.value_or(Type{}));
        std::ranges::fill(result.nullFlags(), 1);
        return result;
    });
    formula.isUntypedNull_ = !type;
    return formula;
}

Selection rowsWhere(const Formula& condition, Frame& frame, Rows rows) {
    const Column& truth = condition(frame, rows);
    const std::span<const int64_t> values = truth.values<int64_t>();
    Selection kept(rows.size());
    size_t count = 0;
    for (const Row row : rows) {
        kept[count] = row;
        count += static_cast<size_t>(values[row] != 0) & static_cast<size_t>(!truth.isNull(row));
    }
    kept.resize(count);
    return kept;
}

} // namespace batchdesk
