#include "ui/overview/day_grid.h"

#include "engine/data/qt_date.h"
#include "ui/look/list_model.h"
#include "ui/look/row_painting.h"
#include "ui/look/words.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace batchdesk::ui {
namespace {

/// The first column is the job's name.
constexpr int dayColumns = static_cast<int>(recentDays.count());
constexpr int toneRole = Qt::UserRole + 10;

Date dateAt(int column, Date today) {
    return today - std::chrono::days(dayColumns - column);
}

const Day* dayAt(const JobSummary& job, int column) {
    return column == 0 ? nullptr : job.day(dateAt(column, job.today));
}

QVariant cellOf(const Session& session, const JobSummary& job, int column, int role) {
    const Day* day = dayAt(job, column);
    if (day == nullptr) {
        const bool isName = column == 0 && (role == Qt::DisplayRole || role == Qt::ToolTipRole);
        return isName ? qt(job.name) : QVariant();
    }
    const Badge badge = session.badgeOf(job.name, *day);
    const QString title = DayGrid::tr("%1, %2: %3").arg(qt(job.name), Words::shortDate(day->date), badge.word);
    switch (role) {
    case Qt::DisplayRole: return badge.word;
    case Qt::DecorationRole: return badge.icon();
    case toneRole: return static_cast<int>(badge.background());
    case Qt::AccessibleTextRole: return title;
    case Qt::ToolTipRole: return QString(title + '\n' + Words::outcome(*day));
    default: return {};
    }
}

class TileDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        const bool isPointedAt = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const QVariant tone = index.data(toneRole);
        const QRect tile = option.rect.adjusted(2, 2, -2, -2);
        drawTile(*painter, tile, tone.isValid() ? washOf(static_cast<Tone>(tone.toInt())) : colorOf(Tone::Base),
                 isPointedAt ? colorOf(Tone::Accent) : QColor());
        if (index.column() == 0) {
            drawLine(*painter, tile.adjusted(8, 0, -4, 0), index.data().toString(), option.font, colorOf(Tone::Text));
        }
        QRect place(0, 0, 18, 18);
        place.moveCenter(tile.center());
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, place);
        painter->restore();
    }
};

/// A weekday over a day of the month.
class DateHeader final : public QHeaderView {
public:
    explicit DateHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
        setFixedHeight((2 * fontMetrics().height()) + 6);
        setMinimumSectionSize(24);
        setSectionResizeMode(Stretch);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        painter->fillRect(rect, colorOf(Tone::Base));
        if (section == 0) {
            return;
        }
        const QString title = model()->headerData(section, Qt::Horizontal).toString();
        const bool isToday = section == dayColumns;
        const QRect upper(rect.left(), rect.top(), rect.width(), fontMetrics().height());
        drawLine(*painter, upper, title.section('\n', 0, 0), fontOf(TextRole::Caption),
                 colorOf(isToday ? Tone::Accent : Tone::Quiet), Qt::AlignHCenter);
        drawLine(*painter, upper.translated(0, upper.height() + 1), title.section('\n', 1),
                 fontOf(isToday ? TextRole::Heading : TextRole::Body), colorOf(isToday ? Tone::Accent : Tone::Text),
                 Qt::AlignHCenter);
    }
};

} // namespace

DayGrid::DayGrid(const Session& session)
    : DayGrid(session,
              new Model(std::vector<ColumnHeading>(1 + dayColumns), [&session](const auto& job, int column, int role) {
                  return cellOf(session, *job, column, role);
              })) {}

DayGrid::DayGrid(const Session& session, Model* model)
    : RowView("grid", tr("The last 14 days"), model), session_(session), model_(model) {
    makeListOfLinks();
    setHorizontalHeader(new DateHeader(this));
    setItemDelegate(new TileDelegate(this));
    setSelectionBehavior(SelectItems);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 20);
    fitColumn(0, QString(22, 'n'));
    connect(this, &RowView::chosen, this, [this](const QModelIndex& index) {
        const std::shared_ptr<const JobSummary> job = model_->at(index);
        emit cellChosen(*job, dayAt(*job, index.column()));
    });
}

void DayGrid::refresh() {
    const Survey& jobs = session_.jobs();
    for (int column = 1; !jobs.empty() && column <= dayColumns; ++column) {
        const QDate date = toQDate(dateAt(column, jobs.front()->today));
        const QString weekday = column == dayColumns ? tr("Today") : QLocale().toString(date, "ddd");
        model_->setTitle(column,
                         weekday + '\n' + QLocale().toString(date, column == 1 || date.day() == 1 ? tr("d MMM") : "d"));
    }
    model_->setItems(jobs, &JobSummary::name);
}

std::vector<Badge> DayGrid::badges() const {
    std::vector<Badge> badges;
    for (const auto& job : model_->items()) {
        for (int column = 1; column <= dayColumns; ++column) {
            if (const Day* day = dayAt(*job, column)) {
                badges.push_back(session_.badgeOf(job->name, *day));
            }
        }
    }
    return badges;
}

} // namespace batchdesk::ui
