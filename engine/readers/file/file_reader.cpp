#include "engine/readers/file/file_reader.h"

#include "engine/data/printable.h"
#include "engine/pipeline/mender.h"
#include "engine/readers/file/copy_watch.h"
#include "engine/readers/file/record_file.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

/// One of the step's files, from when it is opened. A day may have thousands, so only a few are open at a time.
struct Member {
    std::string name;
    Mender* mender = nullptr;
    /// Of the files before it.
    uint64_t sizeBefore = 0;
    /// Null once it has been read.
    std::unique_ptr<RecordFile> open{};
    std::optional<InputRead> read{};
    std::vector<std::string> notes{};
    int64_t records = 0;
};

struct FileBlock final : Block {
    FieldSet used;
    Member* member = nullptr;
    /// What the piece's parser refers to.
    std::shared_ptr<const Layout> layout;
    RecordFile::Piece piece;
};

class FileReader final : public Reader {
public:
    FileReader(const FileSettings& settings, const RunContext& context)
        : settings_(settings),
          root_(context.root),
          date_(context.scope.day.date),
          blockBytes_(context.tuning.blockBytes) {
        for (const StepInput& input : context.step.inputs) {
            const uint64_t size = sizeOfFile(root_, input.file);
            if (context.step.inputs.size() > 1 && size == 0) {
                emptyFiles_.push_back(input.file);
                continue;
            }
            members_.push_back({.name = input.file, .mender = input.mender, .sizeBefore = size_});
            size_ += size;
        }
        // A JSON or XML file with no records does not show its columns.
        for (size_t index = 0; index < members_.size() && columns_.empty(); ++index) {
            open(members_[index]);
            columns_ = members_[index].open->layout()->columns;
            if (columns_.empty()) {
                members_[index].open.reset();
            }
        }
        schema_ = schemaOf(columns_);
    }

    [[nodiscard]] const Schema& schema() const override { return schema_; }
    [[nodiscard]] uint64_t inputSize() const override { return size_; }

    [[nodiscard]] std::unique_ptr<Block> makeBlock(const FieldSet& used) const override {
        auto block = std::make_unique<FileBlock>();
        block->used = used;
        return block;
    }

    bool claim(Block& any) override {
        if (next_ == members_.size()) {
            return false;
        }
        auto& block = static_cast<FileBlock&>(any);
        block.member = &members_[next_];
        if (!block.member->open) {
            open(*block.member);
        }
        RecordFile& file = *block.member->open;
        if (block.layout != file.layout()) {
            block.piece.parser = file.layout()->makeParser(block.used);
            block.layout = file.layout();
        }
        file.claim(block.piece, blockBytes_);
        next_ += block.piece.isLast ? 1 : 0;
        return true;
    }

    void parse(Block& any) const override {
        auto& block = static_cast<FileBlock&>(any);
        block.member->open->parse(block.piece, block.batch);
    }

    void confirm(Block& any) override {
        auto& block = static_cast<FileBlock&>(any);
        Member& member = *block.member;
        Batch& batch = block.batch;
        member.open->confirm(block.piece, batch);
        batch.file = member.name;
        batch.inputDone += member.sizeBefore;
        batch.replaced.clear();
        member.records +=
            static_cast<int64_t>(batch.recordCount()) - std::ranges::count(batch.skips, true, &Skip::isFiltered);
        if (member.mender != nullptr) {
            member.mender->mend(batch, columnsToMend(block));
        }
        if (ControlCheck* control = member.open->control()) {
            control->add(batch);
        }
        if (block.piece.isLast) {
            close(member);
        }
    }

    std::vector<InputRead> finish() override {
        std::vector<InputRead> inputs;
        for (Member& member : members_) {
            if (member.read || member.open) {
                inputs.push_back(member.read ? *member.read : InputRead{.version = member.open->file().finish()});
            }
        }
        return inputs;
    }

    void verify() const override {
        if (!mismatch_.empty()) {
            throw Fault(mismatch_);
        }
        if (const int64_t least = settings_.minRecords.value_or(0); records_ < least) {
            throw Fault(concat(members_.size() == 1
                                   ? phrase("%1 has %2, and `min_records` asks for at least %3.", members_.front().name,
                                            counted(records_, "record"), least)
                                   : phrase("The files have %1, and `min_records` asks for at least %2.",
                                            counted(records_, "record"), least),
                               phrase(" Check that the input is complete.")));
        }
    }

    [[nodiscard]] std::vector<std::string> notes() const override {
        constexpr size_t mostTold = 100;
        std::vector<std::string> notes;
        if (!emptyFiles_.empty()) {
            notes.push_back(phrase("Passed over for having 0 bytes: %1", excerpt(joined(emptyFiles_), 300)));
        }
        for (const Member& member : members_) {
            if (notes.size() >= mostTold) {
                notes.push_back(phrase("Nothing is noted of %1 and the files after it.", member.name));
                break;
            }
            for (const std::string& note : member.open ? member.open->notes() : member.notes) {
                notes.push_back(members_.size() > 1 ? concat(toUtf8(toPath(member.name).filename()), ": ", note)
                                                    : note);
            }
        }
        return notes;
    }

private:
    /// The columns that fixes must be applied to: those that are used, and the one that `control` adds up.
    [[nodiscard]] FieldSet columnsToMend(const FileBlock& block) const {
        FieldSet columns = block.used;
        if (settings_.control && settings_.control->sum) {
            columns[*settings_.control->sum] = true;
        }
        return columns;
    }

    void open(Member& member) {
        member.open = std::make_unique<RecordFile>(settings_, root_, member.name, columns_);
        if (const ControlCheck* control = member.open->control()) {
            control->checkDate(date_);
        }
    }

    void close(Member& member) {
        const InputVersion version = member.open->file().finish();
        member.read = {.version = version,
                       .fixes = member.mender != nullptr ? member.mender->finish(version) : FixDigest{}};
        member.notes = member.open->notes();
        records_ += member.records;
        if (std::optional<std::string> note =
                members_.size() > 1 ? copies_.add(version, member.records) : std::nullopt) {
            member.notes.push_back(std::move(*note));
        }
        if (const ControlCheck* control = member.open->control()) {
            control->checkDate(date_);
            try {
                member.notes.push_back(control->verify(member.open->layout()->columns));
            } catch (const Fault& mismatch) {
                // It waits until the skipped lines are known, which may be what explains it.
                mismatch_ = mismatch_.empty() ? mismatch.what() : mismatch_;
            }
        }
        member.open.reset();
    }

    const FileSettings& settings_;
    Path root_;
    Date date_;
    uint64_t blockBytes_;
    std::vector<Member> members_;
    std::vector<std::string> emptyFiles_;
    CopyWatch copies_;
    uint64_t size_ = 0;
    std::vector<ColumnSpec> columns_;
    Schema schema_;
    size_t next_ = 0;
    int64_t records_ = 0;
    std::string mismatch_;
};

} // namespace

std::unique_ptr<Reader> makeFileReader(const FileSettings& settings, const RunContext& context) {
    return std::make_unique<FileReader>(settings, context);
}

} // namespace batchdesk
