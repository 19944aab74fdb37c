#include "engine/toml/key_path.h"

#include "engine/system/concat.h"

namespace batchdesk {
namespace {

template <class Value>
Value* follow(std::span<const KeyPath::Step> steps, Value* value) {
    if (steps.empty()) {
        return value;
    }
    if (const auto* key = std::get_if<std::string>(&steps.front())) {
        if (auto* table = std::get_if<OptionValue::Table>(&value->content)) {
            const auto entry = std::ranges::find(table->entries, *key, &OptionValue::key);
            return entry != table->entries.end() ? follow(steps.subspan(1), &*entry) : nullptr;
        }
        return nullptr;
    }
    auto* list = std::get_if<OptionValue::List>(&value->content);
    const size_t position = std::get<size_t>(steps.front());
    return list != nullptr && position < list->items.size() ? follow(steps.subspan(1), &list->items[position])
                                                            : nullptr;
}

void search(const KeyPath& path, const OptionValue& outer, Place place, KeyPath& found) {
    forEachInner(path, outer, [&](const KeyPath& inner, const OptionValue& value) {
        found = value.place == place ? inner : found;
        search(inner, value, place, found);
    });
}

} // namespace

KeyPath KeyPath::first(size_t count) const {
    KeyPath shorter = *this;
    shorter.steps_.resize(std::min(count, steps_.size()));
    return shorter;
}

std::string KeyPath::key() const {
    const auto* key = isTop() ? nullptr : std::get_if<std::string>(&steps_.back());
    return key != nullptr ? *key : std::string();
}

std::optional<size_t> KeyPath::position() const {
    const auto* position = isTop() ? nullptr : std::get_if<size_t>(&steps_.back());
    return position != nullptr ? std::optional(*position) : std::nullopt;
}

std::string KeyPath::text() const {
    std::vector<std::string> parts(steps_.size());
    std::ranges::transform(steps_, parts.begin(), [](const Step& step) {
        return std::visit([](const auto& either) { return concat(either); }, step);
    });
    return joined(parts, ".");
}

const OptionValue* KeyPath::findIn(const OptionValue& document) const {
    return follow(steps_, &document);
}

OptionValue* KeyPath::findIn(OptionValue& document) const {
    return follow(steps_, &document);
}

KeyPath KeyPath::at(Place place, const OptionValue& document) {
    KeyPath found;
    search({}, document, place, found);
    return found;
}

} // namespace batchdesk
