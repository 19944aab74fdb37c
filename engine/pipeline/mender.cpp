#include "engine/pipeline/mender.h"

#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <algorithm>
#include <utility>

namespace batchdesk {

/// Lays a batch's records out again, one at a time. New rows are added at the end of the columns, and put in their
/// places last.
class Mender::Rebuild {
public:
    Rebuild(Batch& batch, const FieldSet& used)
        : batch_(batch), used_(used), rows_(static_cast<Row>(batch.rowCount())) {}

    /// `skip` is null unless the record is skipped, and `row` is nothing if it could not be split.
    void keep(Origin origin, std::optional<Row> row, Skip* skip) {
        if (skip != nullptr) {
            skip->row = nextRow();
            skips_.push_back(std::move(*skip));
        }
        if (row) {
            place(*row, origin, std::ranges::binary_search(batch_.selection, *row));
        }
    }

    void dismiss(Origin origin) {
        forEachUsedColumn([](Column& column, size_t) {
            withStorage(column.type(), [&column](auto nothing) { column.append(nothing); });
        });
        place(rows_++, origin, false);
    }

    void replace(Origin origin, const std::string& text, RecordForm& form) {
        batch_.replaced.push_back(origin);
        origin.begin = static_cast<uint32_t>(batch_.text.size() + addedText_.size());
        origin.end = origin.begin + static_cast<uint32_t>(text.size());
        addedText_ += text;
        if (std::optional<SkipReason> reason = form.read(text)) {
            skips_.push_back({.row = nextRow(), .hasRow = false, .origin = origin, .reason = std::move(*reason)});
            return;
        }
        forEachUsedColumn(
            [&](Column& column, size_t index) { column.appendFrom(form.columns()[index], 0, batch_.arena); });
        place(rows_++, origin, true);
    }

    void finish() {
        forEachUsedColumn([this](Column& column, size_t) { column = column.gather(order_); });
        batch_.origins = std::move(origins_);
        batch_.selection = std::move(selection_);
        batch_.skips = std::move(skips_);
        batch_.text = batch_.arena.keep(concat(batch_.text, addedText_));
    }

private:
    [[nodiscard]] Row nextRow() const { return static_cast<Row>(order_.size()); }

    void place(Row row, Origin origin, bool selected) {
        if (selected) {
            selection_.push_back(nextRow());
        }
        order_.push_back(row);
        origins_.push_back(origin);
    }

    void forEachUsedColumn(const std::function<void(Column&, size_t)>& change) {
        for (size_t index = 0; index < used_.size(); ++index) {
            if (used_[index]) {
                change(batch_.columns[index], index);
            }
        }
    }

    Batch& batch_;
    const FieldSet& used_;
    Row rows_;
    std::vector<Row> order_;
    std::vector<Origin> origins_;
    Selection selection_;
    std::vector<Skip> skips_;
    std::string addedText_;
};

void Mender::mend(Batch& batch, const FieldSet& used) {
    const int64_t lastLine =
        batch.firstLine + std::max(batch.origins.empty() ? -1 : int64_t{batch.origins.back().line},
                                   batch.skips.empty() ? -1 : int64_t{batch.skips.back().origin.line});
    if (const Fix* next = peek(); next == nullptr || next->line > lastLine) {
        return;
    }
    Rebuild rebuild(batch, used);
    batch.forEachRecord([&](Origin origin, std::optional<Row> row, Skip* skip) {
        const std::optional<Fix> fix = take(batch.placeOf(origin));
        if (!fix) {
            rebuild.keep(origin, row, skip);
            return;
        }
        ++applied_;
        fix->replacement ? rebuild.replace(origin, *fix->replacement, *form_) : rebuild.dismiss(origin);
    });
    rebuild.finish();
}

FixDigest Mender::finish(const InputVersion& input) {
    if (input.fingerprint != fingerprint_) {
        throw Fault(phrase("%1 was replaced just as its fixes were being applied. Run the date again.", input.file));
    }
    take({.line = INT64_MAX});
    return taken_;
}

const Fix* Mender::peek() {
    if (coming_.empty() && !sourceIsDry_) {
        std::ranges::move(source_(lastFetched_), std::back_inserter(coming_));
        sourceIsDry_ = coming_.empty();
        lastFetched_ = sourceIsDry_ ? lastFetched_ : coming_.back().place();
    }
    return coming_.empty() ? nullptr : &coming_.front();
}

std::optional<Fix> Mender::take(RecordPlace place) {
    for (const Fix* next = peek(); next != nullptr && next->place() <= place; next = peek()) {
        Fix fix = std::move(coming_.front());
        coming_.pop_front();
        taken_.add(fix);
        if (fix.place() == place) {
            return fix;
        }
    }
    return std::nullopt;
}

} // namespace batchdesk
