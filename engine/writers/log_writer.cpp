#include "engine/writers/log_writer.h"

#include "engine/data/format_value.h"

#include <cstring>

namespace batchdesk {
namespace {

class LogWriter final : public Writer {
public:
    LogWriter(Schema schema, const RunContext& context) : schema_(std::move(schema)), context_(context) {}

    /// Each line follows its length, as a value may hold any byte.
    void encode(const TableView& table, ByteBuffer& encoded) const override {
        for (const Row row : table.rows) {
            std::vector<std::string> parts;
            parts.reserve(schema_.size());
            for (size_t i = 0; i < schema_.size(); ++i) {
                parts.push_back(
                    concat(schema_.size() > 1 ? schema_[i].name + '=' : "", valueText(*table.columns[i], row)));
            }
            const std::string line = joined(parts);
            const size_t length = line.size();
            encoded.append({reinterpret_cast<const char*>(&length), sizeof length});
            encoded.append(line);
        }
    }

    void append(std::string_view encoded) override {
        for (size_t length = 0; !encoded.empty(); encoded.remove_prefix(sizeof length + length)) {
            std::memcpy(&length, encoded.data(), sizeof length);
            context_.say(encoded.substr(sizeof length, length));
        }
    }

    [[nodiscard]] bool isSeenAtOnce() const override { return true; }

private:
    Schema schema_;
    const RunContext& context_;
};

} // namespace

Kind<WriterPlan> logWriterKind() {
    return {.name = "log",
            .title = "Run’s log",
            .help =
                "Writes a line for each record in the run's log: name=value pairs, or the value if there is only one.",
            .options = QuerySyntax::options({}),
            .plan = [](const Options& options) {
                return WriterPlan{.query = QuerySyntax::from(options),
                                  .open = [](const Schema& schema, const RunContext& context, Publication&) {
                                      return std::make_unique<LogWriter>(schema, context);
                                  }};
            }};
}

} // namespace batchdesk
