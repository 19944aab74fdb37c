#include "ui/run/skip_list.h"

#include "ui/look/desktop.h"
#include "ui/look/icons.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/words.h"
#include "ui/run/skip_model.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QVBoxLayout>

namespace batchdesk::ui {

SkipList::SkipList(Session& session, QWidget* parent)
    : QWidget(parent),
      model_(new SkipModel(session, this)),
      view_(new RowView(model_, 2)),
      nothing_(new Label(TextRole::Caption)),
      openLog_(new QPushButton(icon("document"), tr("Open error log"))) {
    view_->setObjectName("skips");
    view_->setAccessibleName(tr("Skipped lines"));
    view_->fitColumn(SkipModel::LineColumn, Words::number(88'888'888));
    nothing_->setAlignment(Qt::AlignTop);
    QSizePolicy keepsItsPlace = openLog_->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    openLog_->setSizePolicy(keepsItsPlace);
    connect(openLog_, &QPushButton::clicked, this,
            [this, &session] { openOnDesktop(session.folders().errorLog(session.selection()), this); });

    auto* copy = new QAction(tr("Copy"), view_);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this, [this] {
        if (view_->currentIndex().isValid()) {
            QGuiApplication::clipboard()->setText(model_->describeRow(view_->currentIndex().row()));
        }
    });
    view_->addAction(copy);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* heading = new QHBoxLayout;
    heading->addWidget(new Label(TextRole::Heading, tr("Skipped lines")), 1);
    heading->addWidget(openLog_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(view_, 1);
    layout->addWidget(nothing_, 1);
}

void SkipList::setRun(const Run* run) {
    const int64_t count = run != nullptr ? run->counts().skipped : 0;
    const bool underWay = run != nullptr && run->status == RunStatus::Running;
    model_->setRun(run != nullptr ? run->id : std::nullopt, count);
    view_->setVisible(count > 0);
    nothing_->setVisible(count == 0);
    nothing_->setText(underWay ? tr("None so far.") : tr("None."));
    openLog_->setVisible(run != nullptr && !run->dryRun && !underWay && run->errors() > 0);
}

} // namespace batchdesk::ui
