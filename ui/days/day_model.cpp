#include "ui/days/day_model.h"

#include "ui/look/icons.h"
#include "ui/look/words.h"

namespace batchdesk::ui {
namespace {

QString textOf(const Day& day, int column) {
    // The counts of a run under way are shown live beside the list; here they would lag.
    const Counts counts = day.lastRun && day.state != DayState::Running ? day.lastRun->counts() : Counts{};
    switch (column) {
    case DayModel::DateColumn: return Words::shortDate(day.date);
    case DayModel::StateColumn: return Words::state(day);
    case DayModel::ReadColumn: return counts.read > 0 ? Words::number(counts.read) : QString();
    default: return counts.skipped > 0 ? Words::number(counts.skipped) : QString();
    }
}

} // namespace

DayModel::DayModel(QObject* parent)
    : ListModel({{.title = tr("Date")},
                 {.title = tr("State")},
                 {.title = tr("Read"), .alignment = Qt::AlignRight},
                 {.title = tr("Skipped"), .alignment = Qt::AlignRight}},
                parent) {}

QVariant DayModel::cell(size_t row, int column, int role) const {
    const Day& day = days_[row];
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        return textOf(day, column);
    }
    if (role == Qt::DecorationRole && column == StateColumn) {
        return day.isReadyToRun ? icon("pending", Tone::Accent) : iconOf(day.state);
    }
    if (role == Qt::ForegroundRole && column == StateColumn && day.state != DayState::Done) {
        return colorOf(day.isReadyToRun ? Tone::Accent : toneOf(day.state));
    }
    return {};
}

} // namespace batchdesk::ui
