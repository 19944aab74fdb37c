#include "engine/readers/row_reader.h"

#include "engine/data/byte_buffer.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

struct RowBlock final : Block {
    struct Span {
        uint32_t begin = 0;
        uint32_t size = 0;
        bool isNull = false;
    };

    /// Each record's cells with commas between them, which serves as its raw text.
    ByteBuffer text;
    std::vector<Span> cells;
};

class RowReader final : public Reader {
public:
    RowReader(std::unique_ptr<RowSource> source, std::string name, size_t blockBytes)
        : source_(std::move(source)),
          name_(std::move(name)),
          blockBytes_(blockBytes),
          columns_(source_->columns()),
          schema_(schemaOf(columns_)) {}

    [[nodiscard]] const Schema& schema() const override { return schema_; }
    [[nodiscard]] uint64_t inputSize() const override { return source_->size(); }
    [[nodiscard]] std::unique_ptr<Block> makeBlock(const FieldSet& /*used*/) const override {
        return std::make_unique<RowBlock>();
    }

    bool claim(Block& any) override {
        auto& block = static_cast<RowBlock&>(any);
        Batch& batch = block.batch;
        batch.clear();
        block.text.clear();
        block.cells.clear();
        while (!atEnd_ && block.text.size() + (block.cells.size() * sizeof(int64_t)) < blockBytes_) {
            atEnd_ = !source_->next(cells_);
            if (!atEnd_) {
                addRecord(block);
            }
        }
        batch.text = block.text.view();
        batch.file = name_;
        batch.firstLine = static_cast<int64_t>(recordsDone_) + 1;
        batch.inputDone = recordsDone_ += batch.rowCount();
        return batch.rowCount() > 0;
    }

    void parse(Block& any) const override {
        auto& block = static_cast<RowBlock&>(any);
        Batch& batch = block.batch;
        skipInvalidText(batch, batch.text, phrase("The record has bytes that are not valid text."));
        batch.columns.resize(std::max(batch.columns.size(), columns_.size()));
        for (size_t index = 0; index < columns_.size(); ++index) {
            const ColumnSpec& spec = columns_[index];
            Column& column = batch.columns[index] = Column(spec.field.type);
            column.reset(batch.rowCount());
            // Unlike a file, these sources can tell empty text from none.
            const bool keepsEmptyText = spec.field.type.kind == TypeKind::Text && !spec.required;
            for (Row row = 0; row < batch.rowCount(); ++row) {
                if (const RowBlock::Span cell = block.cells[(row * columns_.size()) + index];
                    cell.size > 0 || cell.isNull || !keepsEmptyText) {
                    readCell(batch.text.substr(cell.begin, cell.size), spec, column, batch, row);
                }
            }
        }
        selectAll(batch.selection, batch.rowCount());
        batch.settleSkips();
    }

    void confirm(Block& /*block*/) override {}

private:
    void addRecord(RowBlock& block) const {
        const auto size = [&block] { return static_cast<uint32_t>(block.text.size()); };
        Origin origin{.begin = size(), .line = static_cast<uint32_t>(block.batch.rowCount())};
        if (cells_.size() != columns_.size()) {
            throw Fault(phrase("Record %1 of the %2 has %3 for %4.", recordsDone_ + origin.line + 1, name_,
                               counted(cells_.size(), "value"), counted(columns_.size(), "column")));
        }
        for (const std::optional<std::string_view>& cell : cells_) {
            const std::string_view text = cell.value_or("");
            if (size() - origin.begin + text.size() > longestRecord) {
                throw Fault(
                    phrase("Record %1 of the %2 is over the limit of 16 MiB.", recordsDone_ + origin.line + 1, name_));
            }
            block.cells.push_back({.begin = size(), .size = static_cast<uint32_t>(text.size()), .isNull = !cell});
            block.text.append(text);
            block.text.append(',');
        }
        origin.end = size() - 1;
        block.batch.origins.push_back(origin);
    }

    std::unique_ptr<RowSource> source_;
    std::string name_;
    size_t blockBytes_;
    std::vector<ColumnSpec> columns_;
    Schema schema_;
    RowSource::Cells cells_;
    uint64_t recordsDone_ = 0;
    bool atEnd_ = false;
};

} // namespace

std::unique_ptr<Reader> makeRowReader(std::unique_ptr<RowSource> source, std::string name, const RunContext& context) {
    return std::make_unique<RowReader>(std::move(source), std::move(name), context.tuning.blockBytes);
}

} // namespace batchdesk
