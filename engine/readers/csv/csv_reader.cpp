#include "engine/readers/csv/csv_reader.h"

#include "engine/data/printable.h"
#include "engine/options/single_character.h"
#include "engine/readers/column_rules.h"
#include "engine/readers/csv/block_parser.h"
#include "engine/readers/csv/csv_form.h"
#include "engine/readers/csv/first_record.h"
#include "engine/readers/csv/total_line.h"
#include "engine/system/concat.h"

#include <algorithm>

namespace batchdesk {
namespace {

using namespace csv;

struct Settings {
    PathTemplate path;
    std::string encoding;
    Dialect dialect;
    bool header;
    std::vector<ColumnSpec> columns;
    bool delimiterWasGiven;
    bool pointMayGroup;
};

/// Owns the records that start in the bytes from `from` up to `to`.
struct CsvBlock final : Block {
    CsvBlock(const Layout& layout, const FieldSet& used) : parser(layout, used) {}

    uint64_t from = 0;
    uint64_t to = 0;
    /// Where the parse began; nothing if it gave no usable batch.
    std::optional<uint64_t> parsedFrom;
    SplitResult result;
    TextWindow window;
    BlockParser parser;
};

void refuseBinary(TextSource& text, const std::string& file) {
    std::array<char, 256> head{};
    const std::string_view start(head.data(), text.read(0, head));
    if (start.substr(0, start.find('\n')).find('\0') != std::string_view::npos || start.starts_with("%PDF-")) {
        throw Fault(concat(file, " is not a text file. If it is a workbook or an archive, save it as CSV. If it is "
                                 "UTF-16, set `encoding = \"utf-16le\"`."));
    }
}

Layout layoutOf(const Settings& settings, TextSource& text, const std::string& file) {
    refuseBinary(text, file);
    Layout layout = settings.header ? layoutFromHeader(settings.dialect, settings.columns, text, file)
                                    : layoutByPosition(settings.dialect, settings.columns);
    layout.pointMayGroup = settings.pointMayGroup;
    if (settings.columns.empty() && !settings.delimiterWasGiven && layout.width == 1 &&
        layout.header.find_first_of(";\t|") != std::string::npos) {
        throw Fault(concat("The header of ", file, " has no comma, but seems to have another separator: ",
                           excerpt(layout.header), ". Set `delimiter`."));
    }
    return layout;
}

/// Each worker guesses where its block's first record starts. The guess stands only if the block before it ended
/// exactly there; otherwise the block is parsed again.
class CsvReader final : public Reader {
public:
    CsvReader(const Settings& settings, const RunContext& context)
        : file_(context.root, context.step.input),
          text_(openText(file_, settings.encoding)),
          blockBytes_(context.tuning.blockBytes),
          layout_(layoutOf(settings, *text_, file_.name())),
          schema_(schemaOf(layout_.columns)),
          nextBlock_(layout_.dataOffset - (layout_.dataOffset % blockBytes_)),
          nextRecord_(layout_.dataOffset),
          nextLine_(layout_.dataLine) {}

    [[nodiscard]] const Schema& schema() const override { return schema_; }
    [[nodiscard]] uint64_t inputSize() const override { return file_.size(); }

    [[nodiscard]] std::unique_ptr<Block> makeBlock(const FieldSet& used) const override {
        return std::make_unique<CsvBlock>(layout_, used);
    }

    bool claim(Block& any) override {
        auto& block = static_cast<CsvBlock&>(any);
        block.from = nextBlock_;
        block.to = nextBlock_ += blockBytes_;
        return !text_->endsBy(block.from);
    }

    void parse(Block& any) const override {
        auto& block = static_cast<CsvBlock&>(any);
        load(block, block.from - std::min(block.from, lead));
        const auto inWindow = [&block](uint64_t offset) {
            return static_cast<uint32_t>(offset - block.window.offset());
        };
        const std::optional<uint32_t> start =
            block.from <= layout_.dataOffset ? inWindow(layout_.dataOffset)
                                             : guessFirstRecord(block.window.view(), inWindow(block.from), layout_);
        block.parsedFrom.reset();
        if (start && *start <= block.window.size()) {
            // A wrong guess can take the rest of the file for one record, so it may not read far.
            parseFrom(block, *start, block.window.size() + 1);
        }
    }

    void confirm(Block& any) override {
        auto& block = static_cast<CsvBlock&>(any);
        if (block.parsedFrom != nextRecord_) {
            load(block, nextRecord_);
            parseFrom(block, 0, UINT32_MAX);
            if (block.result.outcome == SplitResult::Outcome::RecordTooLong) {
                failAsTooLong(file_.name(), nextLine_ + block.result.lines);
            }
        }
        Batch& batch = block.batch;
        batch.file = file_.name();
        batch.firstLine = nextLine_;
        nextLine_ += block.result.lines;
        nextRecord_ = block.window.offset() + block.result.end;
        skipTotalLine(batch, block.window.offset(), layout_, *text_);
        batch.inputDone = text_->release(block.to - std::min(block.to, lead));
    }

    std::optional<InputVersion> finish() override { return file_.finish(); }

private:
    /// Read before a block: it shows whether a line starts with the block, and keeps copies aligned.
    static constexpr uint64_t lead = 64;

    void load(CsvBlock& block, uint64_t offset) const {
        // A little past the end, where the block's last record usually ends.
        const uint64_t tail = std::min<uint64_t>(blockBytes_, 2048);
        block.window.load(*text_, offset, std::max(block.to, offset) - offset + tail);
    }

    static void parseFrom(CsvBlock& block, uint32_t start, uint32_t largestWindow) {
        const uint64_t offset = block.window.offset();
        const auto stop = static_cast<uint32_t>(std::max(block.to, offset) - offset);
        block.result = block.parser.parse(block.window, {.start = start, .stop = stop, .largestWindow = largestWindow},
                                          block.batch);
        if (block.result.outcome == SplitResult::Outcome::Complete) {
            block.parsedFrom = offset + start;
        }
    }

    InputFile file_;
    std::unique_ptr<TextSource> text_;
    uint64_t blockBytes_;
    Layout layout_;
    Schema schema_;
    uint64_t nextBlock_;
    uint64_t nextRecord_;
    int64_t nextLine_;
};

ReaderPlan plan(const Options& options) {
    const Settings settings{
        .path = PathTemplate(options),
        .encoding = options.text("encoding"),
        .dialect = {.delimiter = singleCharacter(options, "delimiter"), .quote = singleCharacter(options, "quote")},
        .header = options.boolean("header"),
        .columns = ColumnSpec::from(options),
        .delimiterWasGiven = options.has("delimiter"),
        // Semicolons are what spreadsheets write where the comma is the decimal mark.
        .pointMayGroup = options.text("delimiter") == ";" && !options.has("decimal_mark")};
    if (settings.dialect.quote == settings.dialect.delimiter || settings.dialect.isPadding(settings.dialect.quote)) {
        options.refuse(options.has("quote") ? "quote" : "delimiter",
                       "would make a quote look like a separator or a space.");
    }
    if (!settings.header && settings.columns.empty()) {
        options.refuse("header", "is false, so `columns` must name the fields.");
    }
    if (settings.path.namesTheRun()) {
        options.refuse("path", "cannot hold {run_id}, as no rerun would find the file.");
    }
    if (!isKnownEncoding(settings.encoding)) {
        options.refuse("encoding", R"(is not known. Some that are: "utf-8", "utf-16le", "cp949", "windows-1252".)");
    }
    return {.input = InputFileSpec{.path = settings.path,
                                   .optional = options.text("missing") == "skip",
                                   .encoding = settings.encoding},
            .schema = settings.columns.empty() ? std::nullopt : std::optional(schemaOf(settings.columns)),
            .open = [settings](const RunContext& context) { return std::make_unique<CsvReader>(settings, context); },
            .openForm =
                [settings](const Path& root, const std::string& name) {
                    InputFile file(root, name);
                    return makeForm(layoutOf(settings, *openText(file, settings.encoding), file.name()));
                },
            .rules = planRules(options)};
}

} // namespace

Kind<ReaderPlan> csvReaderKind() {
    return {.name = "csv",
            .help = "Reads a file of separated values.",
            .options = {{.name = "path",
                         .help = "The file to read, such as \"input/orders_{date}.csv\".",
                         .required = true},
                        {.name = "columns",
                         .type = OptionType::TableList,
                         .help = "The columns to read. Without it, every column of the header is text."},
                        {.name = "header",
                         .type = OptionType::Boolean,
                         .help = "Whether the first line names the columns.",
                         .byDefault = true},
                        {.name = "delimiter",
                         .help = R"(What separates fields: one ASCII sign other than . + - and :. A tab is "\t".)",
                         .byDefault = ","},
                        {.name = "quote", .help = "What encloses a field.", .byDefault = "\""},
                        {.name = "encoding",
                         .help = "The file's encoding, by any name that ICU knows, unless it has a byte-order mark. "
                                 "euc-kr and cp949 both mean Windows code page 949.",
                         .byDefault = "utf-8"},
                        {.name = "decimal_mark",
                         .help = "Says that 1.500 is one and a half in a file of semicolons, where it could be in "
                                 "thousands and is otherwise skipped.",
                         .choices = {"."}},
                        {.name = "missing",
                         .help = "Whether a day without its file is an error, or is not expected. In a later step the "
                                 "run ends there either way.",
                         .byDefault = "error",
                         .choices = {"error", "skip"}}},
            .plan = plan};
}

} // namespace batchdesk
