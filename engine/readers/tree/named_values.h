#pragma once

#include "engine/readers/file/cell_parser.h"

#include <absl/container/flat_hash_map.h>

#include <map>

namespace batchdesk {

/// Sorts the values of one record, which have names and may be nested, into the columns. One thread uses it at a time.
class NamedValues {
public:
    /// Where a name has led.
    struct Place {
        size_t node = 0;
        /// No name on the way differed in letter case or spacing.
        bool isExact = true;
    };
    static constexpr Place root{.node = 0, .isExact = true};

    struct Value {
        CellParser::Cell cell{};
        /// Where it stands in the record's text.
        uint32_t begin = 0;
        uint32_t end = 0;
        enum class Match : uint8_t { Absent, Loose, Exact } match = Match::Absent;
    };

    /// `columns` outlives it.
    explicit NamedValues(const std::vector<ColumnSpec>& columns);

    /// For the next record.
    void clear();
    /// Nothing if no column wants what has that name, or anything inside it.
    std::optional<Place> enter(Place parent, std::string_view name);
    [[nodiscard]] bool isColumn(Place place) const { return !nodes_[place.node].columns.empty(); }
    [[nodiscard]] bool leadsDeeper(Place place) const { return !nodes_[place.node].byExactName.empty(); }
    void set(Place place, Value value);

    /// By column.
    [[nodiscard]] std::span<const Value> values() const { return values_; }
    /// A column that the record has given two values.
    [[nodiscard]] std::optional<size_t> repeated() const { return repeated_; }
    /// The names directly in the record that no column wants, if `keepsOthers` is set.
    [[nodiscard]] const std::vector<std::string>& others() const { return others_; }

    bool keepsOthers = false;

private:
    struct Node {
        std::map<std::string, size_t, std::less<>> byExactName;
        std::map<std::string, size_t> byComparableName;
        /// Names as records have spelt them.
        absl::flat_hash_map<std::string, std::optional<Place>> known;
        std::vector<size_t> columns;
    };

    /// A name that was met, and where it led.
    struct Step {
        size_t parent = SIZE_MAX;
        std::string name;
        std::optional<Place> place;
    };

    static std::optional<Place> find(Node& node, std::string_view name);
    size_t addChild(size_t parent, std::string_view name);
    [[nodiscard]] static std::optional<Place> lookUp(const Node& node, std::string_view name);

    std::vector<Node> nodes_;
    /// Those of the last record, which the next is likely to repeat.
    std::vector<Step> steps_;
    size_t nextStep_ = 0;
    std::vector<Value> values_;
    std::optional<size_t> repeated_;
    std::vector<std::string> others_;
};

} // namespace batchdesk
