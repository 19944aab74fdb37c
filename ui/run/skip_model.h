#pragma once

#include "ui/look/list_model.h"
#include "ui/session/session.h"

#include <QCache>

namespace batchdesk::ui {

/// A run's skipped records. Only the pages that are looked at are fetched, and only a few are kept.
class SkipModel final : public ListModel {
    Q_OBJECT

public:
    enum Column : uint8_t { LineColumn, ReasonColumn };

    explicit SkipModel(Session& session, QObject* parent = nullptr);

    /// Call it again as a run under way skips more.
    void setRun(std::optional<RunId> run, int64_t skipCount);
    /// The place, reason and text of a row that is on screen, for the clipboard.
    [[nodiscard]] QString describeRow(int row) const;

protected:
    [[nodiscard]] int rows() const override { return count_; }
    [[nodiscard]] QVariant cell(size_t row, int column, int role) const override;

private:
    using Page = std::vector<SkippedRecord>;
    static constexpr int pageSize = 64;

    /// Null while it is on its way.
    [[nodiscard]] const SkippedRecord* record(int row) const;
    void fetch(int page);

    Session& session_;
    std::optional<RunId> run_;
    int count_ = 0;
    QCache<int, Page> pages_{32};
    mutable std::set<int> requested_;
};

} // namespace batchdesk::ui
