#include "ui/reports/export_dialogs.h"

#include "engine/data/qt_date.h"
#include "engine/reports/report_export.h"
#include "ui/look/boxes.h"
#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/parts/period_picker.h"
#include "ui/parts/question.h"
#include "ui/reports/pdf.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QStandardPaths>

namespace batchdesk::ui {
namespace {

constexpr const char* folderKey = "window/exportFolder";
constexpr const char* formatKey = "window/reportFormat";

QString extensionOf(ExportFormat format) {
    return qt(exportExtensions.at(static_cast<size_t>(format)));
}

class ReportDialog final : public Question {
    Q_DECLARE_TR_FUNCTIONS(ReportDialog)

public:
    static QString nameOf(ExportFormat format) {
        const std::array names = {tr("PDF, to read and print"), tr("Excel workbook"), tr("Web page"), tr("CSV"),
                                  tr("JSON, for programs")};
        return names.at(static_cast<size_t>(format));
    }

    ReportDialog(const Desk& desk, QWidget* parent)
        : Question(parent, tr("Export a report"), {}),
          desk_(desk),
          place_(desk.navigator.place()),
          ofRun_(new QRadioButton(tr("This run: its inputs, outputs, timings, skipped lines and fixes"))),
          period_(new PeriodPicker(desk.session)),
          format_(new QComboBox),
          inquiry_(desk.session.quickLane(), desk.notifyOfFailure()) {
        auto* ofPeriod = new QRadioButton(tr("A period: a summary, charts, and a row for each job and date"));
        ofRun_->setObjectName("ofRun");
        ofPeriod->setObjectName("ofPeriod");
        format_->setObjectName("format");
        format_->setAccessibleName(tr("Format"));
        for (size_t format = 0; format < exportExtensions.size(); ++format) {
            format_->addItem(nameOf(static_cast<ExportFormat>(format)));
        }
        format_->setCurrentIndex(std::clamp(QSettings().value(formatKey).toInt(), 0, format_->count() - 1));
        const bool hasRange = place_.screen == Screen::Trends || place_.dates.first != place_.dates.last;
        period_->set(place_.job, hasRange
                                     ? place_.dates
                                     : PeriodPicker::usualAround(place_.job.empty() ? yesterday() : place_.dates.last));
        body()->addLayout(column(gap::small, {ofRun_, ofPeriod, period_}));
        body()->addLayout(row(gap::small, {new Label(TextRole::Body, tr("Format")), format_, room}));
        connect(ofRun_, &QRadioButton::toggled, period_, &QWidget::setDisabled);
        ofPeriod->setChecked(true);
        ofRun_->hide();
        QPushButton* save = addAnswer("confirm", tr("Save…"), [this] { proceed(); });
        connect(period_, &PeriodPicker::changed, this, [this, save] { save->setEnabled(period_->isValid()); });
        if (place_.isOneDate() && place_.screen != Screen::Editor) {
            findRun();
        }
    }

private:
    void findRun() {
        const auto find = [place = place_](Workspace& workspace, const StopFlag&) {
            const std::vector<Run> latest = workspace.runs({.job = place.job, .dates = place.dates, .limit = 1});
            return place.run || latest.empty() ? place.run : latest.front().id;
        };
        inquiry_.ask(find, [this](std::optional<RunId> run) {
            place_.run = run;
            ofRun_->setText(tr("Run %1 of %2: its inputs, outputs, timings, skipped lines and fixes")
                                .arg(run.value_or(0))
                                .arg(Words::shortDate(place_.dates.first)));
            ofRun_->setVisible(run.has_value());
            if (run && place_.screen != Screen::Job) {
                ofRun_->setChecked(true);
            }
        });
    }

    void proceed() {
        QSettings().setValue(formatKey, format_->currentIndex());
        const bool isOfRun = ofRun_->isChecked();
        const ReportSubject subject = isOfRun ? ReportSubject{.run = place_.run}
                                              : ReportSubject{.job = period_->job(), .dates = period_->dates()};
        const std::string stem =
            isOfRun ? concat(place_.job, '_', compactDate(place_.dates.first), "_run", place_.run.value_or(0))
                    : concat(subject.job.empty() ? "report" : subject.job, '_', compactDate(subject.dates.first), '-',
                             compactDate(subject.dates.last));
        askWhereToExport(desk_, parentWidget(), stem, {static_cast<ExportFormat>(format_->currentIndex())},
                         [subject](Workspace& workspace, const ExportOrder& order) {
                             exportReport(makeReport(workspace, subject, systemTime()), order, writePdf);
                             return tr("the report");
                         });
    }

    Desk desk_;
    Place place_;
    QRadioButton* ofRun_;
    PeriodPicker* period_;
    QComboBox* format_;
    Inquiry inquiry_;
};

} // namespace

void askForReport(const Desk& desk, QWidget* parent) {
    (new ReportDialog(desk, parent))->open();
}

void askWhereToExport(const Desk& desk, QWidget* parent, const std::string& stem,
                      const std::vector<ExportFormat>& formats, const ExportQueue::Work& work) {
    QStringList filters;
    for (const ExportFormat format : formats) {
        filters << QString("%1 (*%2)").arg(ReportDialog::nameOf(format), extensionOf(format));
    }
    auto* dialog = new QFileDialog(
        parent, ReportDialog::tr("Export"),
        QSettings().value(folderKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(extensionOf(formats.front()));
    dialog->selectFile(qt(stem) + extensionOf(formats.front()));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters, formats](const QString& filter) {
        dialog->setDefaultSuffix(
            extensionOf(formats.at(static_cast<size_t>(std::max<qsizetype>(filters.indexOf(filter), 0)))));
    });
    ExportQueue* const exports = &desk.session.exports();
    QObject::connect(
        dialog, &QFileDialog::fileSelected, exports,
        [exports, work, dialog, notify = desk.notify](const QString& typed) {
            // The dialog takes the end of "march.v2" for an extension.
            const bool saysFormat =
                std::ranges::count(exportExtensions, '.' + QFileInfo(typed).suffix().toLower().toStdString()) > 0;
            const QString file = saysFormat ? typed : typed + '.' + dialog->defaultSuffix();
            if (!saysFormat && QFileInfo::exists(file)) {
                notify(Tone::Bad, ReportDialog::tr("%1 is already there. To replace it, give its whole name.")
                                      .arg(QFileInfo(file).fileName()));
                return;
            }
            QSettings().setValue(folderKey, QFileInfo(file).path());
            exports->start(toPath(file.toStdString()), work);
        });
    dialog->open();
}

} // namespace batchdesk::ui
