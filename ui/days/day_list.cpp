#include "ui/days/day_list.h"

#include "ui/days/day_model.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/words.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QVBoxLayout>

namespace batchdesk::ui {

DayList::DayList(Session& session, QWidget* parent) : QWidget(parent) {
    auto* title = new Label(TextRole::Title);
    title->setMinimumWidth(1);
    auto* description = (new Label(TextRole::Caption))->asParagraph();
    auto* model = new DayModel(this);
    auto* view = new RowView(model, 1);
    view->setObjectName("days");
    view->setAccessibleName(tr("Dates"));
    view->fitColumn(DayModel::DateColumn, "Wed 28 May ");
    view->fitColumn(DayModel::ReadColumn, Words::number(88'888'888));
    view->fitColumn(DayModel::SkippedColumn, tr("Skipped"));
    view->fitColumn(DayModel::StateColumn, Words::state(DayState::DoneWithSkips) + "  ", true);
    view->setMinimumWidth(view->horizontalHeader()->length() + view->verticalScrollBar()->sizeHint().width());
    view->horizontalHeader()->setSectionResizeMode(DayModel::StateColumn, QHeaderView::Stretch);
    setFocusProxy(view);

    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(10, 0, 10, 0);
    heading->setSpacing(4);
    heading->addWidget(title);
    heading->addWidget(description);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 16, 0, 0);
    layout->setSpacing(10);
    layout->addLayout(heading);
    layout->addWidget(view, 1);

    const auto show = [&session, title, description, model, view] {
        const JobSummary* job = session.selectedJob();
        title->setText(qt(session.selection().job));
        description->setText(job != nullptr ? qt(job->description) : QString());
        model->setDays(session.days());
        if (const Day* day = session.selectedDay()) {
            view->showAsCurrent(static_cast<int>(day - session.days().data()));
        }
    };
    connect(&session, &Session::jobsChanged, this, show);
    connect(&session, &Session::selectionChanged, this, show);
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [&session, model](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    session.select({.job = session.selection().job, .date = model->dateAt(chosen.front().top())});
                }
            });
}

} // namespace batchdesk::ui
