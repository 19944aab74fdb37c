#include "ui/jobs/job_list.h"

#include "ui/look/icons.h"
#include "ui/look/label.h"
#include "ui/look/list_model.h"
#include "ui/look/row_view.h"
#include "ui/look/words.h"

#include <QHeaderView>
#include <QPainter>
#include <QVBoxLayout>

namespace batchdesk::ui {
namespace {

class JobModel final : public ListModel {
public:
    explicit JobModel(QObject* parent) : ListModel({{.title = JobList::tr("Job")}}, parent) {}

    void setJobs(const std::vector<JobSummary>& jobs) { replaceRows(jobs_, jobs, &JobSummary::name); }
    [[nodiscard]] const std::vector<JobSummary>& jobs() const { return jobs_; }

protected:
    [[nodiscard]] int rows() const override { return static_cast<int>(jobs_.size()); }

    [[nodiscard]] QVariant cell(size_t row, int /*column*/, int role) const override {
        const JobSummary& job = jobs_[row];
        const DayState state = job.latest ? job.latest->state : DayState::Pending;
        switch (role) {
        case Qt::DisplayRole: return qt(job.name);
        case Qt::FontRole: return fontOf(TextRole::Heading);
        case Qt::DecorationRole: return iconOf(job.problem.empty() ? state : DayState::Failed);
        case Qt::ToolTipRole: return Words::tooltip(qt(job.description));
        case Qt::AccessibleDescriptionRole:
        case DetailRole:
            if (!job.problem.empty()) {
                return JobList::tr("Job file has a mistake");
            }
            return job.latest ? Words::state(state) + " · " + Words::shortDate(job.latest->date)
                              : JobList::tr("Never run");
        default: return {};
        }
    }

private:
    std::vector<JobSummary> jobs_;
};

} // namespace

JobList::JobList(Session& session, QWidget* parent) : QWidget(parent) {
    auto* model = new JobModel(this);
    auto* view = new RowView(model, 2);
    view->setObjectName("jobs");
    view->setAccessibleName(tr("Jobs"));
    view->horizontalHeader()->hide();
    view->viewport()->setAutoFillBackground(false);

    auto* heading = new Label(TextRole::Caption, tr("Jobs"));
    heading->setContentsMargins(12, 0, 12, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 20, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(heading);
    layout->addWidget(view);
    setMinimumWidth(160);

    const auto show = [&session, model, view] {
        model->setJobs(session.jobs());
        if (const JobSummary* job = session.selectedJob()) {
            view->showAsCurrent(static_cast<int>(job - session.jobs().data()));
        }
    };
    connect(&session, &Session::jobsChanged, this, show);
    connect(&session, &Session::selectionChanged, this, show);
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [&session, model](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    session.select({.job = model->jobs()[static_cast<size_t>(chosen.front().top())].name,
                                    .date = session.selection().date});
                }
            });
}

void JobList::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), colorOf(Tone::Panel));
}

} // namespace batchdesk::ui
