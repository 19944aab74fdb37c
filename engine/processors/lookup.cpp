#include "engine/data/format_value.h"
#include "engine/data/printable.h"
#include "engine/expression/binder.h"
#include "engine/expression/row_keys.h"
#include "engine/processors/kinds.h"
#include "engine/system/phrase.h"

#include <absl/container/flat_hash_map.h>

namespace batchdesk {
namespace {

struct Settings {
    ReaderPlan reader;
    std::vector<PlacedText> key;
    bool skipsUnmatched;
};

/// How the records' columns go with those of what is looked up.
struct Join {
    Join(const Schema& input, const Schema& table, std::span<const PlacedText> key)
        : inputKey(requireFields(input, key)), tableKey(requireFields(table, key)), output(input) {
        for (size_t i = 0; i < key.size(); ++i) {
            if (const Type own = input[inputKey[i]].type, theirs = table[tableKey[i]].type;
                own.kind != theirs.kind || own.scale != theirs.scale) {
                throw OptionError(key[i].place,
                                  phrase("`%1` is %2 in the records, but %3 in the lookup. %4", key[i].text, own.name(),
                                         theirs.name(),
                                         own.kind == theirs.kind ? phrase("Give both the same `type` and `scale`.")
                                                                 : phrase("Give both the same `type`.")));
            }
        }
        for (size_t column = 0; column < table.size(); ++column) {
            if (std::ranges::count(tableKey, column) > 0) {
                continue;
            }
            if (findField(output, table[column].name)) {
                throw OptionError(key.front().place, phrase("Both the records and the lookup have a column `%1`. Leave "
                                                            "it out of the lookup's `columns` or `query`.",
                                                            table[column].name));
            }
            added.push_back(column);
            output.push_back(table[column]);
        }
    }

    std::vector<size_t> inputKey;
    std::vector<size_t> tableKey;
    /// The table's other columns.
    std::vector<size_t> added;
    Schema output;
};

std::string describeKey(const Schema& schema, std::span<const Column> columns, std::span<const size_t> key, Row row) {
    std::vector<std::string> parts;
    for (const size_t column : key) {
        parts.push_back(concat(schema[column].name, " \"", excerpt(valueText(columns[column], row)), '"'));
    }
    return joined(parts);
}

/// All that a reader gives, by key.
class Table {
public:
    Table(Reader& reader, Processor* rules, const Join& join, const RunContext& context)
        : memory_(context.keyMemory, "`lookup`") {
        for (const size_t column : join.added) {
            columns_.emplace_back(reader.schema()[column].type);
        }
        const std::unique_ptr<Block> block = reader.makeBlock(FieldSet(reader.schema().size(), true));
        while (reader.claim(*block)) {
            context.stop->throwIfRaised();
            reader.parse(*block);
            reader.confirm(*block);
            if (rules != nullptr) {
                rules->process(block->batch);
                block->batch.settleSkips();
            }
            add(block->batch, reader.schema(), join);
        }
        reader.finish();
        reader.verify();
        for (const std::string& note : reader.notes()) {
            context.journal.log(LogLevel::Info, logLineOf(phrase("In the lookup: %1", note)));
        }
    }

    [[nodiscard]] std::span<const Column> columns() const { return columns_; }

    [[nodiscard]] std::optional<Row> find(RowKeys& keys, Row row) const {
        const auto found = keys.nullCount(row) == 0 ? rows_.find(keys.bytes(row)) : rows_.end();
        return found == rows_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    void add(const Batch& batch, const Schema& schema, const Join& join) {
        if (const auto bad = std::ranges::find(batch.skips, false, &Skip::isFiltered); bad != batch.skips.end()) {
            // Leaving it out would make records that have a match look as if they had none.
            const Skip& skip = *bad;
            throw Fault(phrase("The lookup cannot use line %1 of %2: %3", batch.firstLine + skip.origin.line,
                               batch.file, skip.reason.text));
        }
        RowKeys keys(batch.columns, join.tableKey);
        for (const Row row : batch.selection) {
            if (keys.nullCount(row) > 0) {
                continue;
            }
            const absl::string_view bytes = keys.bytes(row);
            const absl::string_view kept(arena_.keep({bytes.data(), bytes.size()}).data(), bytes.size());
            if (!rows_.emplace(kept, static_cast<Row>(rows_.size())).second) {
                throw Fault(phrase("The lookup has %1 again on line %2 of %3. Each key may be there only once.",
                                   describeKey(schema, batch.columns, join.tableKey, row),
                                   batch.firstLine + batch.origins[row].line, batch.file));
            }
            for (size_t i = 0; i < columns_.size(); ++i) {
                columns_[i].appendFrom(batch.columns[join.added[i]], row, arena_);
            }
        }
        size_t bytes = memoryOf(rows_) + arena_.size();
        for (const Column& column : columns_) {
            bytes += column.memory();
        }
        memory_.resize(bytes);
    }

    absl::flat_hash_map<absl::string_view, Row> rows_;
    std::vector<Column> columns_;
    TextArena arena_;
    MemoryBudget::Share memory_;
};

class Lookup final : public Processor {
public:
    Lookup(const Settings& settings, Reader& reader, const Schema& input, const RunContext& context)
        : input_(input),
          join_(input, reader.schema(), settings.key),
          table_(reader, settings.reader.rules ? settings.reader.rules->open(reader.schema(), context).get() : nullptr,
                 join_, context),
          skipsUnmatched_(settings.skipsUnmatched) {}

    [[nodiscard]] Nature nature() const override { return Nature::Pure; }
    [[nodiscard]] std::optional<Schema> schema() const override { return join_.output; }

    void markUsed(FieldSet& used) const override {
        for (const size_t column : join_.inputKey) {
            used[column] = true;
        }
    }

    void process(Batch& batch) override {
        batch.columns.resize(std::max(batch.columns.size(), join_.output.size()));
        RowKeys keys(batch.columns, join_.inputKey);
        std::vector<std::optional<Row>> matches(batch.rowCount());
        for (const Row row : batch.selection) {
            matches[row] = table_.find(keys, row);
            if (!matches[row] && skipsUnmatched_) {
                batch.skipRow(row, {.cause = SkipCause::NoMatch,
                                    .column = input_[join_.inputKey.front()].name,
                                    .text = phrase("The lookup has no %1.",
                                                   describeKey(input_, batch.columns, join_.inputKey, row))});
            }
        }
        for (size_t i = 0; i < join_.added.size(); ++i) {
            batch.columns[input_.size() + i] = picked(table_.columns()[i], matches);
        }
    }

private:
    static Column picked(const Column& from, std::span<const std::optional<Row>> matches) {
        Column result(from.type());
        result.reset(matches.size());
        withStorage(from.type(), [&]<class T>(T) {
            for (size_t row = 0; row < matches.size(); ++row) {
                if (const std::optional<Row> match = matches[row]; match && !from.isNull(*match)) {
                    result.values<T>()[row] = from.values<T>()[*match];
                } else {
                    result.setNull(row);
                }
            }
        });
        return result;
    }

    Schema input_;
    Join join_;
    Table table_;
    bool skipsUnmatched_;
};

std::vector<StepInput> inputsOf(const InputFileSpec& spec, const RunContext& context) {
    std::vector<StepInput> inputs;
    for (std::string& file : spec.find(context.root, context.scope)) {
        inputs.resize(spec.picksLast ? 0 : inputs.size());
        inputs.push_back({.file = std::move(file)});
    }
    if (inputs.empty()) {
        throw Fault(phrase("No file matches %1, which the lookup needs.", spec.path.expand(context.scope)));
    }
    return inputs;
}

ProcessorPlan plan(const Options& options) {
    const Settings settings{.reader =
                                planKind(options, *options.find("read"), options.setting().catalog->readers, "reader"),
                            .key = options.texts("key"),
                            .skipsUnmatched = options.text("missing") == "skip"};
    if (settings.reader.input && settings.reader.input->optional) {
        options.refuse("read", phrase("cannot have `missing = \"skip\"`: a lookup needs its file. For records without "
                                      "a match, put `missing` beside `key`."));
    }
    if (settings.reader.input && settings.reader.input->archive) {
        options.refuse("read", phrase("cannot have `archive`: a lookup's file does not belong to one date."));
    }
    return {.transform = [settings](const Schema& input) -> std::optional<Schema> {
                requireFields(input, settings.key);
                return settings.reader.schema ? std::optional(Join(input, *settings.reader.schema, settings.key).output)
                                              : std::nullopt;
            },
            .open =
                [settings](const Schema& input, RunContext context) {
                    context.step.inputs =
                        settings.reader.input ? inputsOf(*settings.reader.input, context) : std::vector<StepInput>();
                    return std::make_unique<Lookup>(settings, *settings.reader.open(context), input, context);
                },
            .reach = ProcessorPlan::Reach::ReadsMore,
            .uses = settings.reader.uses()};
}

} // namespace

Kind<ProcessorPlan> lookupKind() {
    return {
        .name = "lookup",
        .title = "Look up",
        .help =
            "Finds each record's key in a second input, which is held in memory, and adds that input's other columns. "
            "A bad line or a repeated key in it fails the step.",
        .options = {{.name = "read",
                     .type = OptionType::Table,
                     .help = "The file or query that has the other columns.",
                     .required = true,
                     .look = {.label = "Look up in", .meaning = Meaning::Reader}},
                    {.name = "key",
                     .type = OptionType::TextList,
                     .help = "Columns that both have, with the same types.",
                     .required = true,
                     .look = {.label = "Key columns", .meaning = Meaning::Column}},
                    {.name = "missing",
                     .help = "Whether a record without a match is skipped or gets empty values.",
                     .byDefault = "skip",
                     .choices = {"skip", "null"},
                     .look = {.label = "Without a match",
                              .isCommon = true,
                              .suggestions = {{"skip", "Skip the record"}, {"null", "Leave the columns empty"}}}}},
        .plan = plan};
}

} // namespace batchdesk
