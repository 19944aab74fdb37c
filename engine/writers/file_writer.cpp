#include "engine/writers/file_writer.h"

namespace batchdesk {
namespace {

class FileWriter final : public Writer {
public:
    FileWriter(Query query, const RunContext& context, std::shared_ptr<const RowFormat> format, OutputFile& file)
        : runner_(std::move(query), context.day.date, context.tuning.threads), format_(std::move(format)), file_(file) {
        ByteBuffer header;
        format_->writeHeader(runner_.query().schema, header);
        file_.write(header.view());
    }

    void markUsed(FieldSet& used) const override { runner_.query().markUsed(used); }

    void encode(const Batch& batch, size_t worker, ByteBuffer& encoded) override {
        runner_.add(batch.columns, batch.selection, worker,
                    [&](const TableView& table) { format_->writeRows(runner_.query().schema, table, encoded); });
    }

    void append(std::string_view encoded) override { file_.write(encoded); }

    void prepare() override {
        ByteBuffer encoded;
        runner_.finish([&](const TableView& table) {
            encoded.clear();
            format_->writeRows(runner_.query().schema, table, encoded);
            file_.write(encoded.view());
        });
    }

private:
    QueryRunner runner_;
    std::shared_ptr<const RowFormat> format_;
    OutputFile& file_;
};

} // namespace

OptionSpecs fileWriterOptions(const OptionSpecs& own) {
    OptionSpecs specs = {
        {.name = "path", .help = "The file to write, such as \"output/summary_{date}.txt\".", .required = true}};
    for (const OptionSpecs& more : {QuerySyntax::options(), own}) {
        specs.insert(specs.end(), more.begin(), more.end());
    }
    return specs;
}

WriterPlan planFileWriter(const Options& options, std::shared_ptr<const RowFormat> format) {
    const PathTemplate path(options);
    const QuerySyntax syntax = QuerySyntax::from(options);
    return {.output = path,
            .check = [syntax](const Schema& input) { Query::bind(syntax, input); },
            .open =
                [path, syntax, format = std::move(format)](const Schema& input, const RunContext& context,
                                                           Publication& publication) {
                    Query query = Query::bind(syntax, input);
                    return std::make_unique<FileWriter>(std::move(query), context, format,
                                                        publication.add(path.expand(context.day)));
                }};
}

} // namespace batchdesk
