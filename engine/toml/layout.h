#pragma once

#include "engine/toml/key_path.h"

namespace batchdesk {

/// Where the parts of a parsed document stand in its text, in bytes.
class TomlLayout {
public:
    struct Span {
        size_t begin = 0;
        size_t end = 0;
    };
    enum class Form : uint8_t {
        /// It stands after an equals sign, or inside something that does.
        Inline,
        /// The top table, or one with a header.
        Section,
        /// A list of tables with double brackets.
        Sections,
        /// A table that only the dots in keys or headers bring about.
        Implied
    };
    /// A header, or a key with its value: whole lines, with the comment at the end of the last.
    struct Statement {
        KeyPath path;
        bool isHeader = false;
        Span lines;
        /// Where the comment lines directly above it start, and where the blank lines above those do.
        size_t withComments = 0;
        size_t withGap = 0;
    };
    /// An item between brackets, or a key with its value between braces.
    struct Slot {
        KeyPath path;
        Span span;
    };

    /// Both outlive it.
    TomlLayout(std::string_view text, const OptionValue& document);

    [[nodiscard]] size_t offsetOf(Place place) const;
    [[nodiscard]] Span spanOf(const OptionValue& value) const { return {offsetOf(value.begin), offsetOf(value.end)}; }
    [[nodiscard]] Form formOf(const OptionValue& value) const;
    /// In the order of the text.
    [[nodiscard]] const std::vector<Statement>& statements() const { return statements_; }
    /// Of the inline list or table at `path`, in order.
    [[nodiscard]] std::vector<Slot> slotsOf(const KeyPath& path) const;
    /// The nearest table or list around `path` that is there and is not implied.
    [[nodiscard]] KeyPath ownerOf(const KeyPath& path) const;

    [[nodiscard]] size_t lineStart(size_t offset) const;
    /// Just past the line's end.
    [[nodiscard]] size_t lineEnd(size_t offset) const;
    /// Past space, line ends and comments.
    [[nodiscard]] size_t nextSign(size_t offset) const;
    /// Whether nothing shares its lines but a comma after it, and a comment.
    [[nodiscard]] bool hasOwnLines(Span span) const;

private:
    void addStatements(const KeyPath& path, const OptionValue& outer);
    void addSlots(const KeyPath& path, const OptionValue& outer, std::vector<Slot>& slots) const;
    [[nodiscard]] char firstSignOfLine(size_t start) const;

    std::string_view text_;
    const OptionValue& document_;
    std::vector<size_t> lineStarts_;
    std::vector<Statement> statements_;
};

} // namespace batchdesk
