#include "ui/editor/editor_page.h"

#include "engine/job/step_table.h"
#include "ui/commands/job_commands.h"
#include "ui/editor/outline_view.h"
#include "ui/editor/toml_view.h"
#include "ui/forms/form.h"
#include "ui/forms/form_words.h"
#include "ui/forms/undo_buttons.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/panes.h"
#include "ui/look/words.h"
#include "ui/parts/page_header.h"
#include "ui/parts/status_card.h"
#include "ui/preview/outlook_pane.h"
#include "ui/preview/preview_pane.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QStackedLayout>
#include <QTabBar>

namespace batchdesk::ui {

EditorPage::EditorPage(const Desk& desk)
    : bench_(desk),
      document_(bench_, this),
      header_(new PageHeader(desk.navigator)),
      save_(makeButton("save", tr("Save"), {}, ButtonKind::Primary)),
      trouble_(new StatusCard(Qt::Horizontal)),
      takeOther_(makeButton("takeOther", {})),
      dropKept_(makeButton("dropKept", tr("Discard them"))),
      tabs_(makeTabBar("editorTabs", tr("Forms or TOML"), {tr("Forms"), tr("TOML")})),
      mistake_((new Label(TextRole::Body))->asOneLine()),
      showMistake_(makeButton("showMistake", tr("Show"), {}, ButtonKind::Link)),
      outline_(new OutlineView(bench_)),
      formArea_(makeScrollArea(filled(new QWidget, column(0, {room}), {gap::medium, 12, gap::medium, 12}))),
      preview_(new PreviewPane(bench_)),
      outlook_(new OutlookPane(bench_)),
      below_(filled(new QWidget, column(0, {preview_, outlook_}))),
      toml_(new TomlView(bench_)),
      views_(new QStackedLayout) {
    views_->addWidget(formArea_);
    views_->addWidget(toml_);
    auto* part =
        new Panes("preview", filled(new QWidget, views_), Panes::Side::Bottom, below_, fontMetrics().height() * 13);
    body_ = new Panes("parts", part, Panes::Side::Left, outline_, letters(46));
    keepRoomFor(body_);
    filled(this, column(0, {makeTop(), makeHairline(), {body_, 1}}));
    setFocusProxy(outline_);

    connect(save_, &QPushButton::clicked, this, [this] { document_.save(); });
    connect(takeOther_, &QPushButton::clicked, &document_, &JobDocument::takeOtherText);
    connect(dropKept_, &QPushButton::clicked, &document_, &JobDocument::dropKeptDraft);
    connect(showMistake_, &QPushButton::clicked, this, &EditorPage::goToMistake);
    connect(tabs_, &QTabBar::currentChanged, this, &EditorPage::showTab);
    connect(outline_, &OutlineView::moved, this, &EditorPage::showPart);
    connect(outline_, &OutlineView::entered, this, [this] {
        tabs_->currentIndex() == Toml ? toml_->setFocus() : void(form_->reveal(outline_->current().path));
    });
    connect(&bench_, &Workbench::mistakesChanged, this, &EditorPage::showMistake);
    connect(&document_, &JobDocument::stateChanged, this, &EditorPage::showState);
    connect(&document_, &JobDocument::opened, this, [this] {
        showState();
        bench_.desk().navigator.place().opensSchedule ? outline_->select(KeyPath() / "schedule")
                                                      : outline_->selectFirstStage();
        showPart();
        tabs_->setCurrentIndex(bench_.draft().toml() != nullptr ? Forms : Toml);
        showTab();
    });
    connect(&desk.session, &Session::filesMayHaveChanged, this,
            [this] { isVisible() ? document_.lookAtDisk() : void(); });
    new QShortcut(tr("Ctrl+T"), this, this, [this] {
        tabs_->setCurrentIndex(tabs_->currentIndex() == Toml && tabs_->isTabEnabled(Forms) ? Forms : Toml);
    });
}

EditorPage::~EditorPage() {
    // They refer to the workbench, which as a member would otherwise go first.
    delete body_;
}

QWidget* EditorPage::makeTop() {
    header_->addControl(makeUndoButtons(bench_.draft()));
    header_->addControl(makeJobMenuButton(bench_.desk()));
    header_->addControl(save_);
    save_->setShortcut(QKeySequence::Save);
    trouble_->addButton(takeOther_);
    trouble_->addButton(dropKept_);
    mistake_->setObjectName("mistake");
    mistake_->setTone(Tone::Bad);
    return filled(new QWidget,
                  column(gap::small, {header_, trouble_, row(gap::medium, {tabs_, room, mistake_, showMistake_})}),
                  pageMargins - QMargins(0, 0, 0, pageMargins.bottom()));
}

void EditorPage::enter(const Place& place) {
    header_->setPlace(place, tr("Edit"));
    if (place.job != bench_.job() || !(isVisible() || document_.isModified())) {
        document_.open(place.day());
    }
}

void EditorPage::showPart() {
    const JobPart part = outline_->current();
    // A step that does a task has no use for the keys about records.
    const bool hasTask = part.role == Role::Step && bench_.draft().find(part.path / "task") != nullptr;
    const auto takes = [this, part, hasTask](const OptionSpec& spec) {
        return !isInOutline(spec, part.role) &&
               (!hasTask || !isAboutRecords(spec.name) || bench_.draft().find(part.path / spec.name) != nullptr);
    };
    if (form_ != nullptr) {
        form_->dismiss();
    }
    bench_.lookAt(part);
    form_ = new Form(bench_, {.path = part.path, .specs = part.specs(), .meaning = part.meaning(), .takes = takes});
    static_cast<QBoxLayout*>(formArea_->widget()->layout())->insertWidget(0, form_);
    form_->show();
    formArea_->verticalScrollBar()->setValue(0);
    showLineOfPart();
    const bool hasRecords = part.role < Role::Schedule && bench_.draft().find(part.path.first(2) / "read") != nullptr;
    preview_->setVisible(hasRecords);
    outlook_->setVisible(part.isAboutTime());
    below_->setVisible(hasRecords || part.isAboutTime());
}

void EditorPage::showLineOfPart() {
    if (const OptionValue* table = bench_.draft().find(outline_->current().path);
        table != nullptr && !toml_->hasFocus()) {
        toml_->goToLine(table->place.line);
    }
}

void EditorPage::showTab() {
    views_->setCurrentIndex(tabs_->currentIndex());
    showLineOfPart();
    setFocusProxy(tabs_->currentIndex() == Toml ? static_cast<QWidget*>(toml_) : outline_);
    if (!tabs_->hasFocus()) {
        setFocus();
    }
    showMistake();
}

void EditorPage::showState() {
    using enum JobDocument::Trouble;
    const JobDocument::Trouble trouble = document_.trouble();
    const bool isToml = bench_.draft().toml() != nullptr;
    body_->setVisible(document_.isOpen());
    save_->setEnabled(document_.isModified() || trouble == GoneFromDisk);
    header_->setSubtitle(document_.isModified() ? tr("Not saved yet")
                                                : QString("jobs/%1.toml").arg(qt(bench_.desk().navigator.place().job)));
    tabs_->setTabEnabled(Forms, isToml);
    outline_->setEnabled(isToml);
    trouble_->setVisible(trouble != None);
    takeOther_->setVisible(trouble != GoneFromDisk);
    takeOther_->setText(trouble == ChangedOnDisk ? tr("Load the file") : tr("Bring them back"));
    dropKept_->setVisible(trouble == HasKeptDraft);
    const auto warn = [this](const QString& word, const QString& sentence) {
        trouble_->setStatus({.picture = "changed", .tone = Tone::Warning, .word = word}, sentence);
    };
    switch (trouble) {
    case ChangedOnDisk:
        warn(tr("Changed on disk"),
             tr("Somebody has changed the file while you were editing it. Saving will ask which to keep."));
        break;
    case GoneFromDisk:
        warn(tr("Gone from disk"), tr("The file has been deleted or renamed. Saving makes it again."));
        break;
    case HasKeptDraft:
        warn(tr("Unsaved changes"), tr("Batchdesk ended while this job had changes that were not saved."));
        break;
    case None: break;
    }
}

void EditorPage::showMistake() {
    const std::optional<Mistake>& mistake = bench_.mistake();
    QString text;
    if (mistake && (tabs_->currentIndex() == Toml || bench_.draft().toml() == nullptr)) {
        text = mistake->place.line > 0 ? tr("Line %1: %2").arg(mistake->place.line).arg(Words::message(mistake->text))
                                       : Words::message(mistake->text);
    } else if (mistake) {
        const std::vector<JobPart> parts = partsOf(bench_.draft().toml()->document(), bench_.catalog());
        text = tr("“%1” needs correcting").arg(FormWords::title(parts[partAround(parts, mistake->path)]));
    }
    mistake_->setText(text);
    mistake_->setToolTip(Words::tooltip(mistake ? Words::message(mistake->text) : QString()));
    showMistake_->setVisible(mistake.has_value());
}

void EditorPage::goToMistake() {
    const Mistake mistake = bench_.mistake().value_or(Mistake{});
    outline_->select(mistake.path);
    // A key that is not known has no field.
    if (tabs_->currentIndex() == Toml || mistake.path == outline_->current().path || !form_->reveal(mistake.path)) {
        tabs_->setCurrentIndex(Toml);
        toml_->goToLine(mistake.place.line);
        toml_->setFocus();
    }
}

} // namespace batchdesk::ui
