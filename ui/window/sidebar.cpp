#include "ui/window/sidebar.h"

#include "engine/data/qt_date.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/words.h"
#include "ui/session/attention.h"

#include <QScopedValueRollback>

namespace batchdesk::ui {
namespace {

Badge badgeOf(const Session& session, const JobSummary& job, const std::vector<Attention>& attention) {
    if (const std::vector<Activity> activities = session.activities(job.name); !activities.empty()) {
        return activities.front().isQueued ? Badge::of(Day{}, true) : Badge::of(DayState::Running);
    }
    const auto isOwn = [&job](const Attention& item) { return item.job.get() == &job; };
    const auto worst = std::ranges::find_if(attention, isOwn);
    const Day* day = worst != attention.end() ? worst->day : job.day(job.latest.value_or(Date()));
    if (day == nullptr) {
        return job.problem.empty() ? Badge{.picture = "pending", .word = Sidebar::tr("Never run")}
                                   : Badge::ofBrokenJob();
    }
    if (job.isPaused && worst == attention.end()) {
        return {.picture = "paused", .tone = Tone::Warning, .word = Sidebar::tr("Paused")};
    }
    Badge badge = worst != attention.end() ? worst->badge(session) : Badge::of(*day);
    const auto count = std::ranges::count_if(attention, isOwn);
    if (count > 1) {
        badge.word = Sidebar::tr("%1 +%2 more").arg(badge.word).arg(count - 1);
    } else if (count == 0) {
        badge.word = Sidebar::tr("%1 · %2").arg(badge.word, Words::shortDate(day->date));
    }
    return badge;
}

} // namespace

Sidebar::Sidebar(Desk desk)
    : Surface(Shape::Pane),
      desk_(std::move(desk)),
      model_(new ItemModel<Entry>({{}},
                                  [](const Entry& entry, int /*column*/, int role) -> QVariant {
                                      switch (role) {
                                      case Qt::DisplayRole: return entry.job.empty() ? tr("Overview") : qt(entry.job);
                                      case Qt::FontRole: return fontOf(TextRole::Heading);
                                      case Qt::DecorationRole: return entry.badge.icon();
                                      case Qt::ToolTipRole: return entry.description;
                                      case DetailRole: return entry.badge.word;
                                      default: return {};
                                      }
                                  })),
      list_(new RowView("jobs", tr("Overview and jobs"), model_, 2)) {
    list_->makeListOfLinks();
    list_->viewport()->setAutoFillBackground(false);
    QPushButton* newJob = makeButton("newJob", tr("New job…"), "add");
    newJob->setToolTip(tr("Make a job from one day’s file. You can also drop the file on this window."));
    connect(newJob, &QPushButton::clicked, this, &Sidebar::newJobWanted);
    filled(this, column(gap::small, {{list_, 1}, newJob}), {gap::small, 12, gap::small, gap::small});
    setMinimumWidth(letters(24));
    setFocusProxy(list_);

    connect(&desk_.session, &Session::jobsChanged, this, &Sidebar::showJobs);
    connect(&desk_.session, &Session::historyChanged, this, &Sidebar::showJobs);
    connect(&desk_.session.queue(), &RunQueue::changed, this, &Sidebar::showJobs);
    connect(&desk_.navigator, &Navigator::moved, this, &Sidebar::showPlace);
    connect(list_, &RowView::chosen, this, [this](const QModelIndex& index) {
        open(model_->at(index).job);
        emit entered();
    });
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid() && !isFollowing_) {
            open(model_->at(index).job);
        }
    });
}

void Sidebar::showJobs() {
    const std::vector<Attention> attention = needingAttention(desk_.session);
    std::vector<Entry> entries{
        {.badge = {.picture = "overview",
                   .tone = Tone::Text,
                   .word =
                       attention.empty() ? QString() : tr("%1 to look at").arg(Words::number(std::ssize(attention)))}}};
    for (const auto& job : desk_.session.jobs()) {
        entries.push_back(
            {.job = job->name, .badge = badgeOf(desk_.session, *job, attention), .description = qt(job->description)});
    }
    model_->setItems(std::move(entries), &Entry::job);
    showPlace();
}

void Sidebar::showPlace() {
    const QScopedValueRollback following(isFollowing_, true);
    const auto entry = std::ranges::find(model_->items(), desk_.navigator.place().job, &Entry::job);
    if (desk_.navigator.place().screen == Screen::NewJob) {
        list_->clearSelection();
    } else if (entry != model_->items().end()) {
        list_->showAsCurrent(static_cast<int>(entry - model_->items().begin()));
    }
}

void Sidebar::open(const std::string& name) {
    const JobSummary* job = desk_.session.job(name);
    const Place& place = desk_.navigator.place();
    if (job == nullptr) {
        desk_.navigator.go({});
    } else if (place.screen != Screen::Job || place.job != name) {
        // A job that has not run lately opens where its runs are.
        const bool isStale = job->latest && *job->latest < today() - (2 * recentDays);
        const Date usual = isStale ? *job->latest : yesterday();
        desk_.navigator.go(Place::of(
            Screen::Job,
            {.job = name, .date = place.job == name && place.screen != Screen::Trends ? place.dates.first : usual}));
    }
}

} // namespace batchdesk::ui
