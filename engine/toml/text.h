#pragma once

#include "engine/toml/patches.h"

namespace batchdesk {

/// A TOML document that is changed by patching its text, so that the comments, order and spelling of all else stay.
/// Each change is read back, and throws UsageError unless it has had just the effect that was meant.
class TomlText {
public:
    /// Throws OptionError.
    explicit TomlText(std::string text = {});

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const OptionValue& document() const { return document_; }
    /// Null if it is absent. It lasts until the next change.
    [[nodiscard]] const OptionValue* find(const KeyPath& path) const { return path.findIn(document_); }

    /// Tables on the way are made as needed. Of a list or a table, only what differs is written.
    void set(const KeyPath& path, const OptionValue& value, const Placement& placement = {});
    /// Before the item that has that position now. The list is made if it is absent.
    void insert(const KeyPath& item, const OptionValue& value, const Placement& placement = {});
    /// A list goes with its last item. What is absent is fine.
    void remove(const KeyPath& path);
    void swapWithNext(const KeyPath& item);

private:
    void add(const KeyPath& path, const OptionValue& value, const Placement& placement);
    void setEntries(const KeyPath& path, const OptionValue& table);
    [[nodiscard]] bool setItems(const KeyPath& path, std::span<const OptionValue> items);
    [[nodiscard]] TomlPatcher patcher() const { return {text_, document_}; }
    void take(std::string text, const OptionValue& meant);

    std::string text_;
    OptionValue document_;
};

} // namespace batchdesk
