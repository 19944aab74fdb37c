#include "ui/skips/group_list.h"

#include "ui/look/colors.h"
#include "ui/look/words.h"

#include <QHeaderView>

namespace batchdesk::ui {

GroupList::GroupList() : GroupList(new ItemModel<Group>({{}, {.alignment = Qt::AlignRight}}, &GroupList::cellOf)) {}

GroupList::GroupList(ItemModel<Group>* model) : RowView("groups", tr("Reasons"), model), model_(model) {
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(1);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid() && std::exchange(choice_, model_->at(index).choice) != choice_) {
            emit choiceChanged();
        }
    });
}

void GroupList::setGroups(const std::vector<SkipGroup>& groups, const std::vector<SkipGroup>& fixed, int64_t fixCount) {
    std::vector<Group> rows(1);
    rows.front().title = tr("All skipped lines");
    const bool namesSteps = std::ranges::any_of(
        groups, [&](const SkipGroup& group) { return group.kind.step != groups.front().kind.step; });
    for (const SkipGroup& group : groups) {
        const auto found = std::ranges::find(fixed, group.kind, &SkipGroup::kind);
        const QString title = Words::kind(group.kind);
        Group& row = rows.emplace_back();
        row.choice.kind = group.kind;
        row.title = namesSteps ? tr("%1 in %2").arg(title, qt(group.kind.step)) : title;
        row.count = group.count;
        row.fixed = found != fixed.end() ? found->count : 0;
        rows.front().count += group.count;
        rows.front().fixed += row.fixed;
    }
    if (fixCount > 0) {
        Group& row = rows.emplace_back();
        row.choice.onlyFixed = true;
        row.title = tr("All fixes of this file");
        row.count = fixCount;
    }
    if (groups.empty() && fixCount > 0) {
        rows.erase(rows.begin());
    }
    QString widest;
    for (const Group& group : rows) {
        widest = std::max(widest, cellOf(group, 1, Qt::DisplayRole).toString(),
                          [](const QString& a, const QString& b) { return a.size() < b.size(); });
    }
    const auto chosen =
        static_cast<size_t>(std::ranges::find(rows, choice_, &Group::choice) - rows.begin()) % rows.size();
    model_->setItems(std::move(rows), &Group::choice);
    fitColumn(1, widest);
    showAsCurrent(static_cast<int>(chosen));
}

void GroupList::narrow(SkipQuery& query) const {
    query.onlyFixed = choice_.onlyFixed;
    query.kind = choice_.kind;
}

QVariant GroupList::cellOf(const Group& group, int column, int role) {
    const QString count = group.fixed == 0 ? Words::number(group.count)
                                           : tr("%1/%2").arg(Words::number(group.fixed), Words::number(group.count));
    const Tone countTone = group.fixed > 0 && group.fixed == group.count ? Tone::Good : Tone::Quiet;
    switch (role) {
    case Qt::DisplayRole: return column == 0 ? group.title : count;
    case Qt::ForegroundRole: return colorOf(column == 0 ? Tone::Text : countTone);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return group.fixed == 0 ? tr("%1: %2").arg(group.title, Words::lines(group.count))
                                : tr("%1: %2 of %3 fixed or dismissed")
                                      .arg(group.title, Words::number(group.fixed), Words::lines(group.count));
    default: return {};
    }
}

} // namespace batchdesk::ui
