#include "ui/editor/outline_view.h"

#include "engine/editing/keys.h"
#include "ui/forms/form_words.h"
#include "ui/forms/order_buttons.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/icons.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/schedule_words.h"
#include "ui/look/words.h"

#include <QHeaderView>
#include <QMenu>

namespace batchdesk::ui {

OutlineView::OutlineView(Workbench& bench)
    : bench_(bench),
      model_(new ItemModel<JobPart>(
          {{}}, [this](const JobPart& part, int /*column*/, int role) { return cellOf(part, role); })),
      list_(new RowView("outline", tr("The job’s parts"), model_, 2)),
      order_(new OrderButtons("part")) {
    QPushButton* add = makeButton("addPart", tr("Add"), "add");
    auto* menu = new QMenu(add);
    menu->setToolTipsVisible(true);
    add->setMenu(menu);
    list_->horizontalHeader()->hide();
    filled(this, column(gap::small, {row(0, {add, room, order_}), {list_, 1}}),
           {gap::medium, gap::small, gap::small, gap::small});
    setFocusProxy(list_);
    order_->workOn(
        bench.draft(), list_, [this] { return current_.path; }, [this](const KeyPath& path) { select(path); });

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(menu); });
    connect(&bench.draft(), &Draft::changed, this, &OutlineView::showParts);
    connect(&bench, &Workbench::mistakesChanged, model_, &ListModel::touch);
    connect(list_, &RowView::chosen, this, &OutlineView::entered);
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid()) {
            select(KeyPath(model_->at(index).path));
        }
    });
}

QString OutlineView::detailOf(const JobPart& part) const {
    const auto linesAt = [&](std::string_view key) { return linesOf(bench_.draft().find(part.path / key)); };
    if (part.role == Role::Schedule) {
        return ScheduleWords::rhythm(joined(linesAt("cron")), joined(linesAt("on_arrival")) == "true");
    }
    if (part.role == Role::Calendar) {
        const QString days = ScheduleWords::weekdays(linesAt("days"));
        return linesAt("holidays").empty() ? days : tr("%1, except holidays").arg(days);
    }
    return qt(part.detail);
}

QVariant OutlineView::cellOf(const JobPart& part, int role) const {
    constexpr std::array<std::string_view, 9> pictures = {"job",    "step",    "reader",   "task", "processor",
                                                          "writer", "planned", "calendar", "hook"};
    const std::optional<Mistake> mistake = role == Qt::DecorationRole ? bench_.mistakeWithin(part.path) : std::nullopt;
    switch (role) {
    case Qt::DisplayRole: return FormWords::title(part);
    case Qt::FontRole:
        return fontOf(part.role <= Role::Step || part.isAboutTime() ? TextRole::Heading : TextRole::Body);
    case Qt::ToolTipRole: return detailOf(part);
    case DetailRole: return detailOf(part).simplified();
    case IndentRole: return part.meaning() == Meaning::Plain ? 0 : 1;
    case Qt::DecorationRole:
        return mistake && model_->items()[partAround(model_->items(), mistake->path)].path == part.path
                   ? icon("failed", Tone::Bad)
                   : icon(pictures.at(static_cast<size_t>(part.role)), Tone::Quiet);
    default: return {};
    }
}

void OutlineView::showParts() {
    if (const TomlText* job = bench_.draft().toml()) {
        model_->setItems(partsOf(job->document(), bench_.catalog()), &JobPart::path);
        // Where the last of a list has gone, the one before it is nearest.
        KeyPath path = current_.path;
        while (path.position() > 0U && job->find(path) == nullptr) {
            path = path.parent() / (path.position().value_or(1) - 1);
        }
        select(path);
    }
}

void OutlineView::select(const KeyPath& path) {
    if (model_->items().empty()) {
        return;
    }
    const size_t position = partAround(model_->items(), path);
    const JobPart before = std::exchange(current_, model_->items()[position]);
    list_->showAsCurrent(static_cast<int>(position));
    order_->showPlace();
    if (before.path != current_.path) {
        bench_.draft().endBurst();
        emit moved();
    }
}

void OutlineView::selectFirstStage() {
    const auto stage =
        std::ranges::find_if(model_->items(), [](const JobPart& part) { return part.meaning() != Meaning::Plain; });
    select(stage != model_->items().end() ? KeyPath(stage->path) : KeyPath());
}

void OutlineView::fillMenu(QMenu* menu) {
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    const bool isInRecords =
        current_.role != Role::Hook && bench_.draft().find(current_.path.first(2) / "read") != nullptr;
    for (const auto& [role, title] :
         {std::pair(Role::Processor, tr("&Process the records")), std::pair(Role::Writer, tr("&Write them to")),
          std::pair(Role::Reader, tr("New step that &reads from")),
          std::pair(Role::Task, tr("New step with a &task"))}) {
        QMenu* kinds = menu->addMenu(title);
        kinds->setToolTipsVisible(true);
        kinds->setEnabled(isInRecords || role == Role::Reader || role == Role::Task);
        for (const KindLook& kind : kindsOf(JobPart{.role = role}.meaning(), bench_.catalog())) {
            QAction* action =
                kinds->addAction(withoutMnemonic(FormWords::title(kind)), this,
                                 [this, chosen = role, name = std::string(kind.name)] { add(chosen, name); });
            action->setToolTip(Words::tooltip(FormWords::sentence(kind.help, *kind.options)));
        }
        if (role == Role::Writer) {
            menu->addSeparator();
        }
    }
    menu->addSeparator();
    menu->addAction(tr("When the job fails, &ends…"), this, [this] { add(Role::Hook, {}); });
}

void OutlineView::add(Role role, const std::string& kind) {
    KeyPath added = current_.path;
    bench_.draft().change([&](JobDraft& draft) {
        draft.edit([&](TomlText& job) { added = addPart(job, current_, role, kind, bench_.catalog()); });
    });
    select(added);
    emit entered();
}

} // namespace batchdesk::ui
