#include "engine/toml/layout.h"

#include "engine/data/utf8.h"

namespace batchdesk {

TomlLayout::TomlLayout(std::string_view text, const OptionValue& document)
    : text_(text), document_(document), lineStarts_{text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0} {
    for (size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        lineStarts_.push_back(end + 1);
    }
    addStatements({}, document);
    std::ranges::sort(statements_, {}, [](const Statement& statement) { return statement.lines.begin; });
    size_t previousEnd = lineStarts_.front();
    const auto backOver = [&](size_t from, char sign) {
        while (from > previousEnd && firstSignOfLine(lineStart(from - 1)) == sign) {
            from = lineStart(from - 1);
        }
        return from;
    };
    for (Statement& statement : statements_) {
        statement.withComments = backOver(statement.lines.begin, '#');
        statement.withGap = backOver(statement.withComments, '\n');
        previousEnd = statement.lines.end;
    }
}

void TomlLayout::addStatements(const KeyPath& path, const OptionValue& outer) {
    forEachInner(path, outer, [this](const KeyPath& inner, const OptionValue& value) {
        const Form form = formOf(value);
        if (form == Form::Inline || form == Form::Section) {
            const size_t begin = offsetOf(form == Form::Inline ? value.place : value.begin);
            const size_t end = form == Form::Inline ? offsetOf(value.end) : begin;
            statements_.push_back(
                {.path = inner, .isHeader = form == Form::Section, .lines = {lineStart(begin), lineEnd(end)}});
        }
        if (form != Form::Inline) {
            addStatements(inner, value);
        }
    });
}

size_t TomlLayout::offsetOf(Place place) const {
    size_t offset = lineStarts_[std::clamp<size_t>(static_cast<size_t>(place.line), 1, lineStarts_.size()) - 1];
    for (int column = 1; column < place.column && offset < text_.size(); ++column) {
        do {
            ++offset;
        } while (offset < text_.size() && continuesCharacter(text_[offset]));
    }
    return offset;
}

TomlLayout::Form TomlLayout::formOf(const OptionValue& value) const {
    const std::span<const OptionValue> inner = innerValues(value);
    if (!isTable(value)) {
        return !inner.empty() && isTable(inner.front()) && formOf(inner.front()) != Form::Inline ? Form::Sections
                                                                                                 : Form::Inline;
    }
    if (&value == &document_) {
        return Form::Section;
    }
    const char sign = text_[offsetOf(value.begin)];
    if (sign == '{') {
        return Form::Inline;
    }
    return sign == '[' && std::ranges::count(inner, value.begin, &OptionValue::begin) == 0 ? Form::Section
                                                                                           : Form::Implied;
}

std::vector<TomlLayout::Slot> TomlLayout::slotsOf(const KeyPath& path) const {
    const OptionValue& outer = *path.findIn(document_);
    std::vector<Slot> slots;
    addSlots(path, outer, slots);
    std::ranges::sort(slots, {}, [](const Slot& slot) { return slot.span.end; });
    // A key with dots starts before the place of its last part.
    size_t separator = offsetOf(outer.begin);
    for (Slot& slot : slots) {
        slot.span.begin = nextSign(separator + 1);
        separator = nextSign(slot.span.end);
    }
    return slots;
}

void TomlLayout::addSlots(const KeyPath& path, const OptionValue& outer, std::vector<Slot>& slots) const {
    forEachInner(path, outer, [&](const KeyPath& inner, const OptionValue& value) {
        formOf(value) == Form::Implied ? addSlots(inner, value, slots)
                                       : slots.push_back({.path = inner, .span = spanOf(value)});
    });
}

KeyPath TomlLayout::ownerOf(const KeyPath& path) const {
    KeyPath owner = path.parent();
    while (owner.findIn(document_) == nullptr || formOf(*owner.findIn(document_)) == Form::Implied) {
        owner = owner.parent();
    }
    return owner;
}

size_t TomlLayout::lineStart(size_t offset) const {
    return *std::prev(std::ranges::upper_bound(lineStarts_, offset));
}

size_t TomlLayout::lineEnd(size_t offset) const {
    const auto next = std::ranges::upper_bound(lineStarts_, offset);
    return next != lineStarts_.end() ? *next : text_.size();
}

size_t TomlLayout::nextSign(size_t offset) const {
    offset = std::min(text_.find_first_not_of(" \t\r\n", offset), text_.size());
    return text_.substr(offset).starts_with('#') ? nextSign(lineEnd(offset)) : offset;
}

char TomlLayout::firstSignOfLine(size_t start) const {
    const size_t at = text_.find_first_not_of(" \t\r", start);
    return at == std::string_view::npos ? '\n' : text_[at];
}

bool TomlLayout::hasOwnLines(Span span) const {
    const size_t after = nextSign(span.end);
    const size_t end = lineEnd(span.end);
    const bool endsLine = text_[after] == ',' ? after < end && nextSign(after + 1) >= end : after >= end;
    return endsLine && text_.find_first_not_of(" \t", lineStart(span.begin)) == span.begin;
}

} // namespace batchdesk
