#pragma once

#include "engine/toml/layout.h"

namespace batchdesk {

/// How a new table is written where there is a choice.
struct Placement {
    /// Under a header of its own, and not between braces.
    bool asSection = false;
    /// The section comes after this neighbour, if that is there, and not after all of them.
    KeyPath after{};
};

/// Works out the text that one change to a document gives. Whatever the change does not concern keeps its bytes.
class TomlPatcher {
public:
    /// Both outlive it.
    TomlPatcher(std::string_view text, const OptionValue& document);

    [[nodiscard]] const TomlLayout& layout() const { return layout_; }

    /// Of a value that is inline.
    [[nodiscard]] std::string replaced(const KeyPath& path, const OptionValue& value) const;
    /// A key that a table lacks, or an item before the one that has that position now.
    [[nodiscard]] std::string added(const KeyPath& path, const OptionValue& value, const Placement& placement) const;
    [[nodiscard]] std::string removed(const KeyPath& path) const;
    /// Of an item and the one after it.
    [[nodiscard]] std::string swapped(const KeyPath& item) const;

private:
    using Span = TomlLayout::Span;
    using Form = TomlLayout::Form;
    using Statement = TomlLayout::Statement;

    [[nodiscard]] Form formAt(const KeyPath& path) const { return layout_.formOf(*path.findIn(document_)); }
    [[nodiscard]] std::string_view at(Span span) const { return text_.substr(span.begin, span.end - span.begin); }
    /// `fresh` is given the line ends that the text has.
    [[nodiscard]] std::string spliced(Span span, const std::string& fresh) const;
    [[nodiscard]] std::string withLinesAt(size_t offset, const std::string& lines) const;
    /// From the comments above its first header to its last line.
    [[nodiscard]] Span blockOf(const KeyPath& path) const;
    /// The end of the last section that has anything within `path`.
    [[nodiscard]] size_t endOfSections(const KeyPath& path) const;

    [[nodiscard]] std::string withSlot(const KeyPath& owner, size_t position, const std::string& slot) const;
    [[nodiscard]] std::string withLine(const KeyPath& owner, const std::string& line) const;
    [[nodiscard]] std::string withoutSlot(const KeyPath& owner, const KeyPath& path) const;

    std::string_view text_;
    const OptionValue& document_;
    TomlLayout layout_;
    std::string_view lineEnd_;
};

} // namespace batchdesk
