#include "engine/toml/text.h"

#include "engine/system/phrase.h"
#include "engine/toml/document.h"
#include "engine/toml/values.h"

namespace batchdesk {
namespace {

using Form = TomlLayout::Form;

[[noreturn]] void refuseChange() {
    throw UsageError(phrase("That change cannot be made to the file as it is laid out. Make it in the TOML."));
}

std::vector<OptionValue>& itemsAt(const KeyPath& path, OptionValue& document) {
    return std::get<OptionValue::List>(path.findIn(document)->content).items;
}

std::vector<std::string> keysOf(const OptionValue& table) {
    std::vector<std::string> keys(innerValues(table).size());
    std::ranges::transform(innerValues(table), keys.begin(), &OptionValue::key);
    return keys;
}

} // namespace

TomlText::TomlText(std::string text) : text_(std::move(text)), document_(parseToml(text_)) {}

void TomlText::take(std::string text, const OptionValue& meant) {
    OptionValue document;
    try {
        document = parseToml(text);
    } catch (const OptionError&) {
        refuseChange();
    }
    if (!areEqual(document, meant)) {
        refuseChange();
    }
    text_ = std::move(text);
    document_ = std::move(document);
}

void TomlText::set(const KeyPath& path, const OptionValue& value, const Placement& placement) {
    const OptionValue* present = find(path);
    if (present == nullptr) {
        add(path, value, placement);
    } else if (isTable(*present) && isTable(value)) {
        setEntries(path, value);
    } else if (areEqual(*present, value) || (isList(*present) && isList(value) && setItems(path, innerValues(value)))) {
        return;
    } else if (const TomlPatcher patches = patcher(); patches.layout().formOf(*present) == Form::Inline) {
        OptionValue meant = document_;
        path.findIn(meant)->content = value.content;
        take(patches.replaced(path, value), meant);
    } else {
        remove(path);
        add(path, value, {});
    }
}

void TomlText::setEntries(const KeyPath& path, const OptionValue& table) {
    const std::vector<std::string> keysBefore = keysOf(*find(path));
    for (const OptionValue& entry : innerValues(table)) {
        set(path / entry.key, entry);
    }
    for (const std::string& key : keysBefore) {
        if ((KeyPath() / key).findIn(table) == nullptr) {
            remove(path / key);
        }
    }
}

/// False if so many differ that the list is better written afresh.
bool TomlText::setItems(const KeyPath& path, std::span<const OptionValue> items) {
    std::span<const OptionValue> old = innerValues(*find(path));
    const bool becomesEmpty = items.empty();
    size_t position = 0;
    for (; !old.empty() && !items.empty() && areEqual(old.front(), items.front()); ++position) {
        old = old.subspan(1);
        items = items.subspan(1);
    }
    while (!old.empty() && !items.empty() && areEqual(old.back(), items.back())) {
        old = old.first(old.size() - 1);
        items = items.first(items.size() - 1);
    }
    constexpr size_t mostPatched = 24;
    const size_t oldCount = old.size();
    if (becomesEmpty || std::max(oldCount, items.size()) > mostPatched) {
        return false;
    }
    for (size_t index = 0; index < items.size(); ++index) {
        index < oldCount ? set(path / (position + index), items[index])
                         : insert(path / (position + index), items[index]);
    }
    for (size_t index = items.size(); index < oldCount; ++index) {
        remove(path / (position + items.size()));
    }
    return true;
}

void TomlText::add(const KeyPath& path, const OptionValue& value, const Placement& placement) {
    const OptionValue* parent = find(path.parent());
    if (path.position() || (parent != nullptr && !isTable(*parent))) {
        refuseChange();
    }
    if (parent == nullptr) {
        add(path.parent(), tableValue({{path.key(), value}}), {});
        return;
    }
    OptionValue meant = document_;
    setEntry(*path.parent().findIn(meant), path.key(), value);
    take(patcher().added(path, value, placement), meant);
}

void TomlText::insert(const KeyPath& item, const OptionValue& value, const Placement& placement) {
    const OptionValue* list = find(item.parent());
    if (list == nullptr) {
        add(item.parent(), listValue({value}), placement);
        return;
    }
    const size_t position = item.position().value_or(SIZE_MAX);
    if (!isList(*list) || position > innerValues(*list).size()) {
        refuseChange();
    }
    OptionValue meant = document_;
    std::vector<OptionValue>& items = itemsAt(item.parent(), meant);
    items.insert(items.begin() + static_cast<ptrdiff_t>(position), value);
    take(patcher().added(item, value, placement), meant);
}

void TomlText::remove(const KeyPath& path) {
    const OptionValue* value = find(path);
    if (value == nullptr) {
        return;
    }
    const TomlPatcher patches = patcher();
    const TomlLayout& layout = patches.layout();
    if (layout.formOf(*value) == Form::Implied) {
        for (const std::string& key : keysOf(*value)) {
            remove(path / key);
        }
        return;
    }
    if (path.position() && innerValues(*find(path.parent())).size() == 1) {
        remove(path.parent());
        return;
    }
    // A table that only its keys imply goes with the last of them.
    KeyPath gone = path;
    while (layout.formOf(*find(gone.parent())) == Form::Implied && innerValues(*find(gone.parent())).size() == 1) {
        gone = gone.parent();
    }
    OptionValue meant = document_;
    if (const std::optional<size_t> position = gone.position()) {
        std::vector<OptionValue>& items = itemsAt(gone.parent(), meant);
        items.erase(items.begin() + static_cast<ptrdiff_t>(*position));
    } else {
        removeEntry(*gone.parent().findIn(meant), gone.key());
    }
    take(patches.removed(path), meant);
}

void TomlText::swapWithNext(const KeyPath& item) {
    const size_t position = item.position().value_or(0);
    if (find(item.parent() / (position + 1)) == nullptr) {
        refuseChange();
    }
    OptionValue meant = document_;
    std::vector<OptionValue>& items = itemsAt(item.parent(), meant);
    std::swap(items[position], items[position + 1]);
    take(patcher().swapped(item), meant);
}

} // namespace batchdesk
