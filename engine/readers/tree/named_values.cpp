#include "engine/readers/tree/named_values.h"

#include <absl/strings/str_split.h>

namespace batchdesk {

NamedValues::NamedValues(const std::vector<ColumnSpec>& columns) : nodes_(1), values_(columns.size()) {
    for (size_t column = 0; column < columns.size(); ++column) {
        for (const std::string& name : columns[column].namesInInput()) {
            // A dot may be part of a name, or lead into a nested value.
            const size_t whole = addChild(root.node, name);
            size_t nested = root.node;
            for (const absl::string_view part : absl::StrSplit(name, '.')) {
                nested = addChild(nested, {part.data(), part.size()});
            }
            for (const size_t node : {whole, nested}) {
                if (std::ranges::count(nodes_[node].columns, column) == 0) {
                    nodes_[node].columns.push_back(column);
                }
            }
        }
    }
}

size_t NamedValues::addChild(size_t parent, std::string_view name) {
    const size_t child = nodes_[parent].byExactName.try_emplace(std::string(name), nodes_.size()).first->second;
    nodes_[parent].byComparableName.try_emplace(comparableName(name), child);
    nodes_.resize(std::max(nodes_.size(), child + 1));
    return child;
}

void NamedValues::clear() {
    std::ranges::fill(values_, Value{});
    repeated_.reset();
    nextStep_ = 0;
    others_.clear();
}

std::optional<NamedValues::Place> NamedValues::lookUp(const Node& node, std::string_view name) {
    if (const auto exact = node.byExactName.find(name); exact != node.byExactName.end()) {
        return Place{.node = exact->second, .isExact = true};
    }
    const auto loose = node.byComparableName.find(comparableName(name));
    return loose != node.byComparableName.end() ? std::optional(Place{.node = loose->second, .isExact = false})
                                                : std::nullopt;
}

std::optional<NamedValues::Place> NamedValues::find(Node& node, std::string_view name) {
    const auto known = node.known.find(absl::string_view(name.data(), name.size()));
    const std::optional<Place> place = known != node.known.end() ? known->second : lookUp(node, name);
    // Some files use their data as names.
    if (constexpr size_t longestKept = 200;
        known == node.known.end() && node.known.size() < mostColumns && name.size() < longestKept) {
        node.known.emplace(name, place);
    }
    return place;
}

std::optional<NamedValues::Place> NamedValues::enter(Place parent, std::string_view name) {
    Step& step = nextStep_ < steps_.size() ? steps_[nextStep_] : steps_.emplace_back();
    nextStep_ = std::min(nextStep_ + 1, mostColumns);
    if (step.parent != parent.node || step.name != name) {
        step.parent = parent.node;
        step.name = name;
        step.place = find(nodes_[parent.node], name);
    }
    std::optional<Place> place = step.place;
    if (place) {
        place->isExact &= parent.isExact;
    } else if (keepsOthers && parent.node == root.node && others_.size() <= mostColumns) {
        others_.emplace_back(name);
    }
    return place;
}

void NamedValues::set(Place place, Value value) {
    value.match = place.isExact ? Value::Match::Exact : Value::Match::Loose;
    for (const size_t column : nodes_[place.node].columns) {
        // A record may have both _id and id.
        if (value.match == values_[column].match) {
            repeated_ = column;
        } else if (value.match > values_[column].match) {
            values_[column] = value;
        }
    }
}

} // namespace batchdesk
