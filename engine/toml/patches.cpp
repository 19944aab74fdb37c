#include "engine/toml/patches.h"

#include "engine/system/concat.h"
#include "engine/toml/spelling.h"

#include <absl/strings/str_replace.h>

#include <ranges>

namespace batchdesk {

TomlPatcher::TomlPatcher(std::string_view text, const OptionValue& document)
    : text_(text),
      document_(document),
      layout_(text, document),
      lineEnd_(text.substr(0, layout_.lineEnd(layout_.offsetOf({}))).ends_with("\r\n") ? "\r\n" : "\n") {}

std::string TomlPatcher::spliced(Span span, const std::string& fresh) const {
    return concat(text_.substr(0, span.begin), absl::StrReplaceAll(fresh, {{"\n", std::string(lineEnd_)}}),
                  text_.substr(span.end));
}

std::string TomlPatcher::withLinesAt(size_t offset, const std::string& lines) const {
    // A text that has no final line end is left without one.
    const bool startsLine = layout_.lineStart(offset) == offset;
    return spliced({offset, offset}, startsLine ? lines : '\n' + lines.substr(0, lines.size() - 1));
}

TomlPatcher::Span TomlPatcher::blockOf(const KeyPath& path) const {
    Span block{.begin = text_.size()};
    for (const Statement& statement : layout_.statements()) {
        if (statement.path.isWithin(path)) {
            block = {std::min(block.begin, statement.withComments), statement.lines.end};
        }
    }
    return block;
}

size_t TomlPatcher::endOfSections(const KeyPath& path) const {
    size_t end = text_.size();
    bool isInIt = false;
    for (const Statement& statement : layout_.statements()) {
        isInIt = statement.path.isWithin(path) || (isInIt && !statement.isHeader);
        end = isInIt ? statement.lines.end : end;
    }
    return end;
}

std::string TomlPatcher::replaced(const KeyPath& path, const OptionValue& value) const {
    const Span span = layout_.spanOf(*path.findIn(document_));
    return spliced(span, spellValue(value, at(span)));
}

std::string TomlPatcher::added(const KeyPath& path, const OptionValue& value, const Placement& placement) const {
    const KeyPath owner = layout_.ownerOf(path);
    const std::string entry = concat(spellKeys(path, owner.steps().size()), " = ", spellValue(value));
    if (formAt(owner) == Form::Inline) {
        return withSlot(owner, path.position().value_or(SIZE_MAX), path.position() ? spellValue(value) : entry);
    }
    if (const std::optional<size_t> position = path.position()) {
        const std::string section = spellSection(path, value);
        return *position == 0 ? withLinesAt(blockOf(path).begin, section + '\n')
                              : withLinesAt(endOfSections(owner / (*position - 1)), '\n' + section);
    }
    if (!placement.asSection || owner != path.parent()) {
        return withLine(owner, entry + '\n');
    }
    const bool hasNeighbour = !placement.after.isTop() && placement.after.findIn(document_) != nullptr;
    const size_t offset = endOfSections(hasNeighbour ? placement.after : owner);
    return withLinesAt(offset, concat(offset > layout_.offsetOf({}) ? "\n" : "",
                                      isTable(value) ? spellSection(path, value)
                                                     : spellSection(path / size_t{0}, innerValues(value).front())));
}

std::string TomlPatcher::withSlot(const KeyPath& owner, size_t position, const std::string& slot) const {
    const std::vector<TomlLayout::Slot> slots = layout_.slotsOf(owner);
    if (slots.empty()) {
        const size_t inside = layout_.spanOf(*owner.findIn(document_)).begin + 1;
        return spliced({inside, inside}, isTable(*owner.findIn(document_)) ? concat(' ', slot, ' ') : slot);
    }
    const bool isLast = position >= slots.size();
    const Span neighbour = (isLast ? slots.back() : slots[position]).span;
    if (!layout_.hasOwnLines(neighbour)) {
        return isLast ? spliced({neighbour.end, neighbour.end}, ", " + slot)
                      : spliced({neighbour.begin, neighbour.begin}, slot + ", ");
    }
    const size_t lineStart = layout_.lineStart(neighbour.begin);
    const std::string line = concat(at({lineStart, neighbour.begin}), slot);
    if (!isLast) {
        return withLinesAt(lineStart, line + ",\n");
    }
    const bool hasComma = text_[layout_.nextSign(neighbour.end)] == ',';
    const std::string text = withLinesAt(layout_.lineEnd(neighbour.end), line + (hasComma ? ",\n" : "\n"));
    return concat(text.substr(0, neighbour.end), hasComma ? "" : ",", text.substr(neighbour.end));
}

std::string TomlPatcher::withLine(const KeyPath& owner, const std::string& line) const {
    const Statement* last = nullptr;
    bool isInIt = owner.isTop();
    for (const Statement& statement : layout_.statements()) {
        isInIt = statement.isHeader ? statement.path == owner : isInIt;
        last = isInIt ? &statement : last;
    }
    if (last != nullptr) {
        const std::string_view lines = at(last->lines);
        return withLinesAt(last->lines.end, concat(lines.substr(0, lines.find_first_not_of(" \t")), line));
    }
    return layout_.statements().empty() ? withLinesAt(text_.size(), line)
                                        : withLinesAt(layout_.statements().front().withComments, line + '\n');
}

std::string TomlPatcher::removed(const KeyPath& path) const {
    if (const KeyPath owner = layout_.ownerOf(path); formAt(owner) == Form::Inline) {
        return withoutSlot(owner, path);
    }
    // A section takes its comments and the gap above it along, and a key only its own lines.
    std::vector<Span> spans;
    bool isInSection = false;
    for (const Statement& statement : layout_.statements()) {
        isInSection = statement.isHeader ? statement.path.isWithin(path) : isInSection;
        if (isInSection && !statement.isHeader) {
            spans.back().end = statement.lines.end;
        } else if (statement.path.isWithin(path)) {
            spans.push_back({statement.isHeader ? statement.withGap : statement.lines.begin, statement.lines.end});
        }
    }
    std::string text(text_);
    for (const Span span : std::views::reverse(spans)) {
        text.erase(span.begin, span.end - span.begin);
    }
    if (!text_.ends_with('\n') && text.ends_with(lineEnd_)) {
        text.resize(text.size() - lineEnd_.size());
    }
    return text;
}

std::string TomlPatcher::withoutSlot(const KeyPath& owner, const KeyPath& path) const {
    const std::vector<TomlLayout::Slot> slots = layout_.slotsOf(owner);
    const auto slot = std::ranges::find(slots, path, &TomlLayout::Slot::path);
    const Span span = slot->span;
    if (layout_.hasOwnLines(span)) {
        return spliced({layout_.lineStart(span.begin), layout_.lineEnd(span.end)}, "");
    }
    if (const size_t comma = layout_.nextSign(span.end); text_[comma] == ',') {
        return spliced({span.begin, text_.find_first_not_of(" \t", comma + 1)}, "");
    }
    if (slot == slots.begin()) {
        return spliced({text_.find_last_not_of(" \t", span.begin - 1) + 1, text_.find_first_not_of(" \t", span.end)},
                       "");
    }
    const size_t previousEnd = std::prev(slot)->span.end;
    return spliced({layout_.lineEnd(previousEnd) > span.begin ? previousEnd : span.begin, span.end}, "");
}

std::string TomlPatcher::swapped(const KeyPath& item) const {
    const KeyPath list = item.parent();
    const KeyPath next = list / (item.position().value_or(0) + 1);
    std::array<Span, 2> spans = {layout_.spanOf(*item.findIn(document_)), layout_.spanOf(*next.findIn(document_))};
    const auto isWholeLine = [this](Span span) {
        return layout_.hasOwnLines(span) && text_[layout_.nextSign(span.end)] == ',';
    };
    if (formAt(list) == Form::Sections) {
        spans = {blockOf(item), blockOf(next)};
        for (Span& span : spans) {
            span.end = text_.find_last_not_of("\r\n", span.end - 1) + 1;
        }
    } else if (std::ranges::all_of(spans, isWholeLine)) {
        for (Span& span : spans) {
            span = {layout_.lineStart(span.begin), layout_.lineEnd(span.end)};
        }
    }
    return concat(text_.substr(0, spans[0].begin), at(spans[1]), at({spans[0].end, spans[1].begin}), at(spans[0]),
                  text_.substr(spans[1].end));
}

} // namespace batchdesk
