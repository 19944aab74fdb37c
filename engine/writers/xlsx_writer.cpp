#include "engine/writers/xlsx_writer.h"

#include "engine/pipeline/publication.h"
#include "engine/system/phrase.h"
#include "engine/writers/file_writer.h"
#include "engine/writers/workbook.h"

#include <cstring>

namespace batchdesk {
namespace {

/// The library takes one cell at a time and in order, so encode() only packs the values for append().
class XlsxWriter final : public Writer {
public:
    XlsxWriter(const Schema& schema, const RunContext& context, std::string name, OutputFile& file)
        : workbook_(context.scope.day.date), name_(std::move(name)), file_(file) {
        workbook_.addSheet(schema);
        for (const Field& field : schema) {
            row_.emplace_back(field.type).reset(1);
        }
    }

    void encode(const TableView& table, ByteBuffer& encoded) const override {
        for (const Row row : table.rows) {
            for (const Column* column : table.columns) {
                encoded.append(static_cast<char>(column->isNull(row)));
                withStorage(column->type(), [&]<class T>(T nothing) {
                    pack(column->isNull(row) ? nothing : column->values<T>()[row], encoded);
                });
            }
        }
    }

    void append(std::string_view encoded) override {
        while (!encoded.empty()) {
            for (Column& column : row_) {
                column.nullFlags()[0] = unpack<uint8_t>(encoded);
                withStorage(column.type(), [&]<class T>(T) { column.values<T>()[0] = unpack<T>(encoded); });
            }
            if (workbook_.rowCount() == Workbook::mostRows) {
                throw Fault(phrase("%1 would be over the limit of 1,048,575 rows below the header that a sheet has. "
                                   "Write CSV, or fewer rows with `where` or `group_by`.",
                                   name_));
            }
            workbook_.addRow(row_, 0);
        }
    }

    void finish() override {
        workbook_.finish([this](std::string_view bytes) { file_.write(bytes); });
    }

private:
    template <class T>
    static void pack(T value, ByteBuffer& out) {
        if constexpr (std::is_same_v<T, std::string_view>) {
            pack(value.size(), out);
            out.append(value);
        } else {
            out.append({reinterpret_cast<const char*>(&value), sizeof value});
        }
    }

    template <class T>
    static T unpack(std::string_view& bytes) {
        T value{};
        if constexpr (std::is_same_v<T, std::string_view>) {
            const auto size = unpack<size_t>(bytes);
            value = bytes.substr(0, size);
            bytes.remove_prefix(size);
        } else {
            std::memcpy(&value, bytes.data(), sizeof value);
            bytes.remove_prefix(sizeof value);
        }
        return value;
    }

    Workbook workbook_;
    std::string name_;
    OutputFile& file_;
    std::vector<Column> row_;
};

std::vector<Refusal> findTooLong(const Schema& schema, const TableView& table) {
    return refuseTexts(schema, table, Workbook::holds,
                       phrase("is longer than the 32,767 characters that a cell of a workbook holds"));
}

WriterPlan planXlsx(const Options& options) {
    const PathTemplate path(options);
    return {.query = QuerySyntax::from(options),
            .output = path,
            .screens = {findTooLong},
            .open = [path](const Schema& schema, const RunContext& context, Publication& publication) {
                const std::string name = path.expand(context.scope);
                return std::make_unique<XlsxWriter>(schema, context, name, publication.add(name));
            }};
}

} // namespace

Kind<WriterPlan> xlsxWriterKind() {
    return {.name = "xlsx",
            .title = "Excel workbook",
            .help = "Writes an Excel workbook of one sheet, with typed cells and up to 1,048,575 rows.",
            .options = fileWriterOptions("output/{job}_{date}.xlsx", {}),
            .plan = planXlsx};
}

} // namespace batchdesk
