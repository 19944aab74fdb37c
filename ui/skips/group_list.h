#pragma once

#include "engine/workspace/skip_browser.h"
#include "ui/look/list_model.h"
#include "ui/look/row_view.h"

namespace batchdesk::ui {

/// A run's skipped lines by reason, to choose from; all of them come first, and those with fixes last.
class GroupList : public RowView {
    Q_OBJECT

public:
    GroupList();

    /// The choice stays if it is still there. `fixed` counts those of each group that have been fixed.
    void setGroups(const std::vector<SkipGroup>& groups, const std::vector<SkipGroup>& fixed, int64_t fixCount);
    /// Fills in the part of a query that is chosen here.
    void narrow(SkipQuery& query) const;

signals:
    void choiceChanged();

private:
    struct Choice {
        bool onlyFixed = false;
        std::optional<SkipKind> kind{};

        bool operator==(const Choice&) const = default;
    };
    struct Group {
        Choice choice;
        QString title;
        int64_t count = 0;
        int64_t fixed = 0;
    };

    explicit GroupList(ItemModel<Group>* model);
    static QVariant cellOf(const Group& group, int column, int role);

    ItemModel<Group>* model_;
    Choice choice_;
};

} // namespace batchdesk::ui
