#pragma once

#include "engine/options/option_value.h"

#include <algorithm>

namespace batchdesk {

/// The way from the top of a document to one of its values: keys of tables, and positions in lists.
class KeyPath {
public:
    using Step = std::variant<std::string, size_t>;

    [[nodiscard]] KeyPath operator/(std::string_view key) const { return then(std::string(key)); }
    [[nodiscard]] KeyPath operator/(size_t position) const { return then(position); }

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] bool isTop() const { return steps_.empty(); }
    [[nodiscard]] KeyPath parent() const { return first(steps_.size() - 1); }
    [[nodiscard]] KeyPath first(size_t count) const;
    /// Whether it is `other`, or lies inside it.
    [[nodiscard]] bool isWithin(const KeyPath& other) const {
        return std::ranges::mismatch(steps_, other.steps_).in2 == other.steps_.end();
    }
    /// Of its last step. Empty, or nothing, if that is of the other kind.
    [[nodiscard]] std::string key() const;
    [[nodiscard]] std::optional<size_t> position() const;
    /// step.0.read.path
    [[nodiscard]] std::string text() const;

    /// Null if the document has no such value.
    [[nodiscard]] const OptionValue* findIn(const OptionValue& document) const;
    [[nodiscard]] OptionValue* findIn(OptionValue& document) const;
    /// Of the innermost value that has that OptionValue::place; the top if none has.
    static KeyPath at(Place place, const OptionValue& document);

    bool operator==(const KeyPath&) const = default;

private:
    [[nodiscard]] KeyPath then(Step step) const {
        KeyPath longer = *this;
        longer.steps_.push_back(std::move(step));
        return longer;
    }

    std::vector<Step> steps_;
};

/// Calls `visit(path, value)` for each item or entry of `outer`, which is at `path`.
void forEachInner(const KeyPath& path, const OptionValue& outer, const auto& visit) {
    const std::span<const OptionValue> values = innerValues(outer);
    for (size_t position = 0; position < values.size(); ++position) {
        visit(isTable(outer) ? path / values[position].key : path / position, values[position]);
    }
}

} // namespace batchdesk
