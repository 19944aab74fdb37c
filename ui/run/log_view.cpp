#include "ui/run/log_view.h"

#include "engine/data/printable.h"
#include "engine/data/qt_date.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/words.h"
#include "ui/parts/paged_model.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QHeaderView>

namespace batchdesk::ui {

class LogView::Model final : public PagedModel<LogLine> {
public:
    using PagedModel::PagedModel;

protected:
    [[nodiscard]] QVariant cellOf(const LogLine& line, int column, int role) const override {
        const bool isTime = column == 0;
        const DayState look = line.level == LogLevel::Error ? DayState::Failed : DayState::DoneWithSkips;
        switch (role) {
        case Qt::DisplayRole:
        case Qt::ToolTipRole:
            return isTime ? toQDateTime(line.at).toString("HH:mm:ss.zzz") : Words::message(printable(line.text));
        case Qt::ForegroundRole: return colorOf(isTime ? Tone::Quiet : Tone::Text);
        case Qt::FontRole: return fontOf(isTime ? TextRole::Code : TextRole::Body);
        case Qt::DecorationRole: return isTime || line.level == LogLevel::Info ? QVariant() : Badge::of(look).icon();
        default: return {};
        }
    }
};

LogView::LogView(const Desk& desk, QWidget* page)
    : words_(makeSearchField("logSearch", tr("Search the log"), page)),
      model_(new Model({{.title = tr("Time")}, {.title = tr("Message")}}, desk.session.quickLane(),
                       desk.notifyOfFailure())),
      list_(new RowView("log", tr("Log"), model_)),
      inquiry_(desk.session.skipsLane(), desk.notifyOfFailure()) {
    list_->horizontalHeader()->hide();
    list_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    list_->fitColumn(0, "00:00:00.0000");
    list_->setMinimumHeight(4 * list_->verticalHeader()->defaultSectionSize());
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    words_->setFixedWidth(letters(34));
    filled(this,
           column(gap::tight, {row(gap::small, {new Label(TextRole::Heading, tr("Log")), room, words_}), {list_, 1}}));
    connect(words_, &QLineEdit::textChanged, this, &LogView::search);
    connect(list_, &RowView::copyWanted, this, [this] {
        QGuiApplication::clipboard()->setText(list_->currentIndex().siblingAtColumn(1).data().toString());
    });
}

void LogView::setRun(RunId run) {
    std::exchange(run_, run) == run ? inquiry_.repeat() : search();
}

void LogView::search() {
    const auto find = [run = run_, words = words_->text().trimmed().toStdString()](Workspace& workspace,
                                                                                   const StopFlag&) {
        return RowIds(std::make_shared<std::vector<int64_t>>(workspace.log().find(run, words)));
    };
    inquiry_.ask(find, [this](const RowIds& ids) {
        list_->setEmptyText(words_->text().isEmpty() ? tr("This run has no log.")
                                                     : tr("No line of the log has those words."));
        if (*ids != *model_->ids()) {
            model_->setRows(
                ids, [](Workspace& workspace, std::span<const int64_t> page) { return workspace.log().lines(page); });
        }
    });
}

} // namespace batchdesk::ui
