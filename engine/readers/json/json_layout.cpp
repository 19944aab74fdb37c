#include "engine/readers/json/json_layout.h"

#include "engine/readers/json/json_document.h"
#include "engine/readers/json/json_syntax.h"
#include "engine/system/concat.h"
#include "engine/system/escaping.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

struct JsonLayout final : TreeLayout {
    using TreeLayout::TreeLayout;

    [[nodiscard]] DocumentFrame frame(const FrameView& view, size_t at) const override {
        return json::frameRecord(view, at, shape);
    }
    [[nodiscard]] std::unique_ptr<TreeSyntax> makeSyntax() const override { return json::makeSyntax(); }

    [[nodiscard]] std::optional<uint32_t> guessFirstRecord(std::string_view text, uint32_t from) const override {
        return json::guessRecord(text, from, shape);
    }

    void checkEnd(TextSource& text, const std::string& file, TextPlace end) const override {
        if (shape.isList) {
            json::closeDocument(text, file, end, path);
        }
    }

    [[nodiscard]] std::string withValue(std::string_view record, const RecordField& field, const ColumnSpec& column,
                                        std::string_view value) const override {
        static const QRegularExpression number(QRegularExpression::anchoredPattern(R"(-?(0|[1-9][0-9]*)(\.[0-9]+)?)"));
        const bool isNumber = column.field.type.isNumber() && QString::fromUtf8(value).contains(number);
        const std::string token = isNumber ? std::string(value) : concat('"', jsonEscaped(value), '"');
        if (!field.isAbsent) {
            return concat(record.substr(0, field.begin), token, record.substr(field.end));
        }
        const std::string_view open = record.substr(0, record.find_last_not_of(" \t\r\n", record.rfind('}') - 1) + 1);
        return concat(open, open.ends_with('{') ? "\"" : ", \"", jsonEscaped(column.namesInInput().front()),
                      "\": ", token, record.substr(open.size()));
    }

    json::Shape shape;
    /// To the array of records.
    std::vector<std::string> path;
};

} // namespace

std::shared_ptr<const Layout> layOutJson(const FileOpening& opening, std::span<const std::string> path) {
    const auto layout = std::make_shared<JsonLayout>(opening);
    json::Opening opened = json::openDocument(opening, path);
    layout->start = opened.start;
    layout->shape = std::move(opened.shape);
    layout->path.assign(path.begin(), path.end());
    layout->settled.emplace_back(layout->shape.isList ? phrase("an array of records")
                                                      : phrase("one record after another"));
    layout->settleColumns(opening,
                          layout->shape.isList
                              ? ""
                              : phrase("If the records are in an array inside the document, name it with `records`."));
    return layout;
}

} // namespace batchdesk
