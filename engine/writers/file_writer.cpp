#include "engine/writers/file_writer.h"

#include "engine/data/format_value.h"
#include "engine/data/printable.h"
#include "engine/data/utf8.h"
#include "engine/options/text_options.h"
#include "engine/pipeline/publication.h"
#include "engine/readers/text/byte_stream.h"
#include "engine/system/phrase.h"

#include <QString>

namespace batchdesk {
namespace {

class FileWriter final : public Writer {
public:
    FileWriter(Schema schema, std::shared_ptr<const RowFormat> format, Encoding encoding, OutputFile& file)
        : schema_(std::move(schema)), format_(std::move(format)), encoding_(std::move(encoding)), file_(file) {
        ByteBuffer header;
        encodeAs([this](ByteBuffer& out) { format_->writeHeader(schema_, out); }, header);
        file_.write(header.view());
    }

    void encode(const TableView& table, ByteBuffer& encoded) const override {
        encodeAs([&](ByteBuffer& out) { format_->writeRows(schema_, table, out); }, encoded);
    }

    void append(std::string_view encoded) override {
        if (!encoded.empty()) {
            file_.write(encoded.substr(std::exchange(hasRows_, true) ? 0 : format_->separator().size()));
        }
    }

    void finish() override { file_.write(format_->footer()); }

private:
    void encodeAs(const auto& write, ByteBuffer& out) const {
        if (encoding_.isUtf8()) {
            write(out);
            return;
        }
        ByteBuffer text;
        write(text);
        if (!Encoder(encoding_).append(text.view(), out)) {
            throw Fault(phrase("A column's name, or a sign between values, cannot be written in %1. Check `encoding`.",
                               encoding_.name()));
        }
    }

    Schema schema_;
    std::shared_ptr<const RowFormat> format_;
    Encoding encoding_;
    OutputFile& file_;
    bool hasRows_ = false;
};

std::vector<Refusal> findUnencodable(const Encoding& encoding, const Schema& schema, const TableView& table) {
    Encoder encoder(encoding);
    return refuseTexts(
        schema, table, [&encoder](std::string_view text) { return isAscii(text) || encoder.sizeOf(text); },
        phrase("has a character that the writer's `encoding`, %1, lacks", encoding.name()));
}

} // namespace

OptionSpecs fileWriterOptions(std::string_view example, const OptionSpecs& own) {
    OptionSpecs specs = {{.name = "path",
                          .help = "In its name, {date} stands for the business date and {job} for the job's name.",
                          .required = true,
                          .look = {.label = "File", .meaning = Meaning::OutputFile, .example = example}}};
    specs.insert(specs.end(), own.begin(), own.end());
    return QuerySyntax::options(specs);
}

OptionSpecs withTextOptions(OptionSpecs own) {
    own.push_back({.name = "encoding",
                   .help = "How its letters are stored. A record with a character that it lacks is skipped.",
                   .byDefault = "utf-8",
                   .look = {.label = "Encoding", .suggestions = encodingSuggestions()}});
    own.push_back({.name = "line_end",
                   .help = R"(LF, CRLF or CR, which may also be written "\n", "\r\n" and "\r".)",
                   .byDefault = "LF",
                   .look = {.label = "Line ends",
                            .suggestions = {{"LF", "LF (Linux, macOS)"}, {"CRLF", "CRLF (Windows)"}, {"CR", "CR"}}}});
    return own;
}

std::string_view lineEndOf(const Options& options) {
    const QString given = QString::fromStdString(options.text("line_end")).toUpper();
    for (const auto& [name, spelt, end] :
         {std::tuple("LF", "\\N", "\n"), std::tuple("CRLF", "\\R\\N", "\r\n"), std::tuple("CR", "\\R", "\r")}) {
        if (given == name || given == spelt || given == end) {
            return end;
        }
    }
    options.refuse("line_end", phrase(R"(must be "LF", "CRLF" or "CR".)"));
}

WriterPlan planFileWriter(const Options& options, std::shared_ptr<const RowFormat> format, const Encoding& encoding) {
    const PathTemplate path(options);
    if (isCompressed(options.text("path"))) {
        options.refuse("path", phrase("names a compressed file, but writers do not compress. Pack the file with a "
                                      "`command` in a later step."));
    }
    WriterPlan plan{.query = QuerySyntax::from(options),
                    .output = path,
                    .open = [path, format = std::move(format),
                             encoding](const Schema& schema, const RunContext& context, Publication& publication) {
                        return std::make_unique<FileWriter>(schema, format, encoding,
                                                            publication.add(path.expand(context.scope)));
                    }};
    if (!encoding.isUtf8()) {
        plan.screens.emplace_back(std::bind_front(findUnencodable, encoding));
    }
    return plan;
}

Refusal refuseValue(const Field& field, const Column& column, Row row, std::string_view complaint) {
    return {.row = row,
            .reason = {.cause = SkipCause::Unwritable,
                       .column = field.name,
                       .text = complaintOf(field.name, valueText(column, row), complaint)}};
}

std::vector<Refusal> refuseTexts(const Schema& schema, const TableView& table,
                                 const std::function<bool(std::string_view)>& isFine, std::string_view complaint) {
    std::vector<Refusal> refusals;
    for (size_t index = 0; index < schema.size(); ++index) {
        const Column& column = *table.columns[index];
        for (const Row row : column.type().kind == TypeKind::Text ? table.rows : std::span<const Row>()) {
            if (!column.isNull(row) && !isFine(column.values<std::string_view>()[row])) {
                refusals.push_back(refuseValue(schema[index], column, row, complaint));
            }
        }
    }
    return refusals;
}

} // namespace batchdesk
