#include "engine/writers/database/table_target.h"

#include "engine/data/format_value.h"
#include "engine/database/commit_log.h"
#include "engine/system/phrase.h"
#include "engine/writers/database/table_loader.h"

#include <xxhash.h>

#include <algorithm>

namespace batchdesk::database {
namespace {

/// It is stored with a checkpoint. If it changed, steps that were resumed across the upgrade would start over.
uint64_t digestWith(uint64_t digest, const TableView& table, Row row) {
    ValueRoom room{};
    for (const Column* column : table.columns) {
        if (column->isNull(row)) {
            digest = ~digest * 3;
        } else {
            const std::string_view text = valueView(*column, row, room);
            digest = XXH3_64bits_withSeed(text.data(), text.size(), digest);
        }
    }
    return digest;
}

/// Loads a table in one transaction, or in one for each chunk.
///
/// A later attempt reads from the start and holds back the rows that are committed. They count only if their digest
/// is the same, so whatever has changed in between, whether input, fixes, lookups or answers, is noticed.
class TableTarget final : public Target {
public:
    TableTarget(const WriterSettings& settings, Schema schema, const RunContext& context)
        : settings_(settings),
          schema_(std::move(schema)),
          context_(context),
          connection_(settings.address.connect(context.root, context.scope,
                                               context.dryRun ? Access::Read : Access::Write, *context.stop)),
          log_(*connection_, settings.stampOf(context.scope), context.step.name),
          mark_(CommitMark::of(context)),
          // What else is committed can simply be written again.
          keepsTrack_(!context.dryRun &&
                      (context.step.commitsChunks || settings.replaces == WriterSettings::Replaces::Nothing)),
          loader_(beginLoading(), settings, schema_, context) {
        if (!context.dryRun && !loader_.wasAbsent()) {
            takeUpEarlierAttempt();
        }
        if (earlier_.rows == 0 && settings.removesItsRows()) {
            removed_ = loader_.removeReplaced();
        }
        if (earlier_.rows == 0 && keepsTrack_) {
            log_.clearRefusals();
        }
    }

    std::vector<Refusal> write(const TableView& table) override {
        std::vector<Refusal> refusals;
        Rows rows = table.rows;
        for (; !rows.empty() && mark_.rows < earlier_.rows; rows = rows.subspan(1)) {
            holdBack(table, rows.front(), refusals);
        }
        refused_ += std::ssize(refusals);
        if (rows.empty()) {
            return refusals;
        }
        continueTransaction();
        for (Refusal& refusal : loader_.load({.columns = table.columns, .rows = rows})) {
            if (keepsTrack_) {
                log_.addRefusal(mark_.rows + (std::ranges::lower_bound(rows, refusal.row) - rows.begin()),
                                refusal.reason);
            }
            ++refused_;
            refusals.push_back(std::move(refusal));
        }
        for (const Row row : keepsTrack_ ? rows : Rows()) {
            mark_.digest = digestWith(mark_.digest, table, row);
        }
        mark_.rows += std::ssize(rows);
        hasNewRows_ = true;
        return refusals;
    }

    int64_t endChunk() override {
        if (!context_.step.commitsChunks || context_.dryRun) {
            return 0;
        }
        if (std::exchange(hasNewRows_, false)) {
            commitMark();
        }
        return mark_.rows - refused_;
    }

    void prepare() override {
        if (mark_.rows < earlier_.rows) {
            giveUpEarlierRows();
        }
    }

    [[nodiscard]] std::string replaced() const override {
        return removed_ == 0 ? "" : phrase("%1 from %2", counted(removed_, "row"), settings_.name(context_.scope));
    }

    void commit() override {
        continueTransaction();
        mark_.isComplete = true;
        commitMark();
    }

private:
    Connection& beginLoading() {
        if (!context_.dryRun) {
            log_.createTables(keepsTrack_);
        }
        continueTransaction();
        return *connection_;
    }

    void continueTransaction() {
        if (!context_.dryRun && !connection_->isInTransaction()) {
            const std::string name = settings_.table.revealed(context_.scope);
            connection_->begin(name.substr(name.find('.') + 1));
        }
    }

    void commitMark() {
        log_.save(mark_);
        connection_->execute("COMMIT", {});
    }

    void takeUpEarlierAttempt() {
        const std::optional<CommitMark> found = context_.step.startsOver ? std::nullopt : log_.mark();
        // A clean-up step, or the operator, may have taken the rows out.
        if (!found || found->rows == 0 || (found->isComplete && found->attempt != mark_.attempt) || loader_.isEmpty()) {
            return;
        }
        if (keepsTrack_ && found->canBeBuiltOnBy(mark_)) {
            earlierRefusals_ = log_.refusals();
            if (!settings_.removesItsRows() || loader_.countReplaced() == found->rows - std::ssize(earlierRefusals_)) {
                earlier_ = *found;
                context_.say(
                    phrase("Resuming after %1 that an earlier attempt committed.", counted(earlier_.rows, "row")));
            }
            return;
        }
        const bool appends = settings_.replaces == WriterSettings::Replaces::Nothing;
        const bool wouldMix = !found->isComplete || (appends && !context_.step.isAlways);
        if (wouldMix && !settings_.removesItsRows() && !(context_.force && found->attempt != mark_.attempt)) {
            failToTakeBack(found->rows);
        }
    }

    void holdBack(const TableView& table, Row row, std::vector<Refusal>& refusals) {
        if (const auto refused = earlierRefusals_.find(mark_.rows); refused != earlierRefusals_.end()) {
            refusals.push_back({.row = row, .reason = refused->second});
        }
        mark_.digest = digestWith(mark_.digest, table, row);
        if (++mark_.rows == earlier_.rows && mark_.digest != earlier_.digest) {
            giveUpEarlierRows();
        }
    }

    [[noreturn]] void giveUpEarlierRows() const {
        if (!settings_.removesItsRows()) {
            failToTakeBack(earlier_.rows);
        }
        throw MustStartOver(phrase("The rows that an earlier attempt committed have changed since, so the step starts "
                                   "over and replaces them."));
    }

    [[noreturn]] void failToTakeBack(int64_t rows) const {
        throw Fault(phrase(
            "An earlier attempt committed %1 to %2. The job or its records have changed since, and this `mode` cannot "
            "take rows back. Remove them yourself, and then rerun with force (--force), which writes every row.",
            counted(rows, "row"), settings_.name(context_.scope)));
    }

    const WriterSettings& settings_;
    Schema schema_;
    const RunContext& context_;
    std::unique_ptr<Connection> connection_;
    CommitLog log_;
    CommitMark mark_;
    bool keepsTrack_;
    TableLoader loader_;
    /// What is committed already and is built on; it has no rows if nothing is.
    CommitMark earlier_{};
    std::map<int64_t, SkipReason> earlierRefusals_;
    int64_t removed_ = 0;
    int64_t refused_ = 0;
    bool hasNewRows_ = false;
};

/// For a dry run, which must not make the database.
class NoTarget final : public Target {
public:
    std::vector<Refusal> write(const TableView& /*table*/) override { return {}; }
    int64_t endChunk() override { return 0; }
    void prepare() override {}
    [[nodiscard]] std::string replaced() const override { return {}; }
    void commit() override {}
};

} // namespace

std::unique_ptr<Target> openTarget(const WriterSettings& settings, const Schema& schema, const RunContext& context) {
    if (context.dryRun && settings.address.isAbsentFile(context.root, context.scope)) {
        return std::make_unique<NoTarget>();
    }
    return std::make_unique<TableTarget>(settings, schema, context);
}

} // namespace batchdesk::database
