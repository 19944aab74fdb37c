#include "engine/readers/xml/xml_layout.h"

#include "engine/data/printable.h"
#include "engine/readers/xml/xml_framing.h"
#include "engine/readers/xml/xml_syntax.h"
#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/escaping.h"
#include "engine/system/phrase.h"

#include <absl/strings/str_replace.h>

namespace batchdesk {
namespace {

using xml::Tag;

struct XmlLayout final : TreeLayout {
    using TreeLayout::TreeLayout;

    [[nodiscard]] DocumentFrame frame(const FrameView& view, size_t at) const override {
        return xml::frameRecord(view, at, names);
    }
    [[nodiscard]] std::unique_ptr<TreeSyntax> makeSyntax() const override { return xml::makeSyntax(); }

    [[nodiscard]] std::optional<uint32_t> guessFirstRecord(std::string_view text, uint32_t from) const override {
        Tag tag = xml::nextTag(text, from);
        while (tag.kind < Tag::Kind::Unfinished && !(tag.opens() && tag.isNamed(names.record))) {
            tag = xml::nextTag(text, tag.end);
        }
        return tag.opens() ? std::optional(static_cast<uint32_t>(tag.begin)) : std::nullopt;
    }

    [[nodiscard]] std::string withValue(std::string_view record, const RecordField& field, const ColumnSpec& column,
                                        std::string_view value) const override {
        const std::string escaped =
            absl::StrReplaceAll(xmlEscaped(value), {{"\n", "&#10;"}, {"\r", "&#13;"}, {"\t", "&#9;"}});
        if (field.isAbsent) {
            const size_t afterName = record.find_first_of(" \t\r\n/>", record.find('<'));
            return concat(record.substr(0, afterName), ' ',
                          absl::StrReplaceAll(column.namesInInput().front(), {{" ", "_"}}), "=\"", escaped, '"',
                          record.substr(afterName));
        }
        const std::string_view before = record.substr(0, field.begin);
        if (record.substr(field.begin, field.end - field.begin) != "/>" || before.rfind('>') + 1 > before.rfind('<')) {
            return concat(before, escaped, record.substr(field.end));
        }
        const std::string_view tag = before.substr(before.rfind('<') + 1);
        return concat(before, '>', escaped, "</", tag.substr(0, tag.find_first_of(" \t\r\n")), '>',
                      record.substr(field.end));
    }

    xml::Names names;
};

std::string rootOf(const FileOpening& opening) {
    for (size_t size = 4096; size <= longestRecord; size *= 4) {
        const std::string head = readText(opening.text, opening.start.offset, size);
        Tag tag = xml::nextTag(head, 0);
        if (head.find_first_not_of(" \t\r\n") < tag.begin) {
            break;
        }
        while (tag.kind == Tag::Kind::Other) {
            tag = xml::nextTag(head, tag.end);
        }
        if (tag.opens()) {
            return std::string(tag.name);
        }
        if (head.size() < size) {
            break;
        }
    }
    throw Fault(phrase("%1 does not start as an XML document does, with an element in its first 16 MiB: %2",
                       opening.file, excerpt(readText(opening.text, opening.start.offset, 100))));
}

/// A document with other content and no records may be a quiet day's, or an error page, or `record` may be wrong.
void refuseOtherContent(const FileOpening& opening, const std::string& record) {
    const std::string head = readText(opening.text, opening.start.offset, size_t{64} * 1024);
    std::vector<std::string> names;
    bool hasContent = false;
    for (Tag tag = xml::nextTag(head, 0); tag.kind < Tag::Kind::Unfinished; tag = xml::nextTag(head, tag.end)) {
        const size_t next = head.find_first_not_of(" \t\r\n", tag.end);
        const bool hasAttributes =
            !names.empty() &&
            std::string_view(head).substr(tag.begin, tag.end - tag.begin).find('=') != std::string_view::npos;
        hasContent |= tag.opens() && (hasAttributes || (next != std::string::npos && head[next] != '<'));
        if (constexpr size_t mostNamed = 12;
            tag.opens() && names.size() < mostNamed && std::ranges::count(names, tag.name) == 0) {
            names.emplace_back(tag.name);
        }
    }
    if (hasContent && !opening.mayHaveNoRecords) {
        throw Fault(phrase("%1 has no <%2>. Its elements are: %3. Check the file and `record`. If a day may have no "
                           "records, set `min_records = 0`.",
                           opening.file, record, excerpt(joined(names), 200)));
    }
}

} // namespace

std::shared_ptr<const Layout> layOutXml(const FileOpening& opening, const std::string& record) {
    const auto layout = std::make_shared<XmlLayout>(opening);
    layout->names = {.root = rootOf(opening), .record = std::string(xml::localName(record))};
    if (!layout->settleColumns(opening, "")) {
        refuseOtherContent(opening, record);
        layout->settled.push_back(phrase("no <%1> in it", record));
    }
    return layout;
}

} // namespace batchdesk
