#include "engine/writers/file_writer.h"

namespace batchdesk {
namespace {

class FileWriter final : public Writer {
public:
    FileWriter(Schema schema, std::shared_ptr<const RowFormat> format, OutputFile& file)
        : schema_(std::move(schema)), format_(std::move(format)), file_(file) {
        ByteBuffer header;
        format_->writeHeader(schema_, header);
        file_.write(header.view());
    }

    void encode(const TableView& table, ByteBuffer& encoded) const override {
        format_->writeRows(schema_, table, encoded);
    }
    void append(std::string_view encoded) override { file_.write(encoded); }

private:
    Schema schema_;
    std::shared_ptr<const RowFormat> format_;
    OutputFile& file_;
};

} // namespace

OptionSpecs fileWriterOptions(const OptionSpecs& own) {
    OptionSpecs specs = {
        {.name = "path", .help = "The file to write, such as \"output/summary_{date}.txt\".", .required = true}};
    specs.insert(specs.end(), own.begin(), own.end());
    return QuerySyntax::options(specs);
}

WriterPlan planFileWriter(const Options& options, std::shared_ptr<const RowFormat> format) {
    const PathTemplate path(options);
    return {.query = QuerySyntax::from(options),
            .output = path,
            .open = [path, format = std::move(format)](const Schema& schema, const RunContext& context,
                                                       Publication& publication) {
                return std::make_unique<FileWriter>(schema, format, publication.add(path.expand(context.scope)));
            }};
}

} // namespace batchdesk
