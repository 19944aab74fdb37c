#include "tests/fuzz/reader_fuzzing.h"

#include "engine/data/format_value.h"
#include "engine/job/job_file.h"
#include "engine/pipeline/isolation.h"
#include "engine/system/concat.h"

#include <QTemporaryDir>

#include <iostream>
#include <map>

namespace batchdesk::fuzz {
namespace {

struct Bench {
    QTemporaryDir folder;
    Path root = toPath(folder.path().toStdString());
    Catalog catalog = builtInCatalog();
    std::map<std::string_view, Job> jobs;

    const ReaderPlan& planOf(std::string_view keys) {
        if (!jobs.contains(keys)) {
            jobs.emplace(keys, parseJob("fuzz", concat("[[step]]\nname = 's'\n[step.read]\npath = 'in'\n", keys),
                                        "fuzz.toml", catalog));
        }
        return std::get<ChunkPlan>(jobs.at(keys).steps.front().plan).reader;
    }
};

std::string describe(Batch& batch, size_t columns, std::vector<std::string>& skipped) {
    std::string text;
    batch.forEachRecord([&](Origin origin, std::optional<Row> row, const Skip* skip) {
        text += concat(batch.firstLine + origin.line, '.', origin.before, ' ', batch.raw(origin),
                       skip != nullptr ? " skipped" : "");
        if (skip != nullptr) {
            skipped.emplace_back(batch.raw(origin));
        }
        for (size_t column = 0; skip == nullptr && row && column < columns; ++column) {
            text += concat('<', valueText(batch.columns[column], *row), '>');
        }
        text += '\n';
    });
    return text;
}

/// Nothing if the step would fail.
std::optional<std::string> readAll(const ReaderPlan& plan, const Path& root, size_t blockBytes,
                                   std::vector<std::string>& skipped) {
    Isolation isolation({}, root);
    isolation.context.tuning.blockBytes = blockBytes;
    isolation.context.step.inputs = {{.file = "in"}};
    try {
        const std::unique_ptr<Reader> reader = plan.open(isolation.context);
        const std::unique_ptr<Block> block = reader->makeBlock(FieldSet(reader->schema().size(), true));
        std::string text;
        while (reader->claim(*block)) {
            reader->parse(*block);
            reader->confirm(*block);
            text += describe(block->batch, reader->schema().size(), skipped);
        }
        return text;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

} // namespace

void fuzzReader(std::span<const std::string_view> readers, std::string_view input) {
    static Bench bench;
    if (input.size() < 2) {
        return;
    }
    const auto choice = static_cast<uint8_t>(input.front());
    const ReaderPlan& plan = bench.planOf(readers[choice % readers.size()]);
    os::File(bench.root / "in", os::File::Mode::Create).write(input.substr(1));
    std::vector<std::string> skipped;
    const std::optional<std::string> whole = readAll(plan, bench.root, Tuning().blockBytes, skipped);
    const std::optional<std::string> pieces =
        readAll(plan, bench.root, 1 + (input.size() / 16) + (choice / 16), skipped);
    if (whole != pieces) {
        std::cerr << "In one block:\n"
                  << whole.value_or("(failed)") << "\nIn several:\n"
                  << pieces.value_or("(failed)") << '\n';
        std::abort();
    }
    if (whole && !skipped.empty()) {
        const std::unique_ptr<RecordForm> form = plan.openForm(bench.root, {}, "in");
        for (const std::string& record : std::span(skipped).first(std::min<size_t>(skipped.size(), 4))) {
            if (const size_t fields = form->fields(record).size(); fields > 0) {
                form->read(form->withField(form->withFieldsJoined(record, choice % fields), choice % fields, "7"));
            }
            form->read(record);
        }
    }
}

} // namespace batchdesk::fuzz
