#include "ui/forms/form.h"

#include "engine/editing/keys.h"
#include "engine/toml/values.h"
#include "ui/forms/database_fields.h"
#include "ui/forms/form_words.h"
#include "ui/forms/schedule_fields.h"
#include "ui/forms/table_fields.h"
#include "ui/forms/value_fields.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/icons.h"
#include "ui/look/label.h"
#include "ui/look/tab_order.h"
#include "ui/look/words.h"

#include <QApplication>
#include <QComboBox>
#include <QScrollArea>
#include <QTimer>

namespace batchdesk::ui {
namespace {

FormField* makeField(const Key& key, Form::Width width) {
    const OptionSpec& spec = key.spec;
    if (spec.type == OptionType::TableList && spec.keys != nullptr) {
        return makeTableListField(key);
    }
    if (spec.type == OptionType::Table &&
        (spec.keys != nullptr || !kindsOf(spec.look.meaning, key.bench.catalog()).empty())) {
        return makeTableField(key, width);
    }
    if (spec.look.meaning == Meaning::Database || spec.look.meaning == Meaning::Password) {
        return (spec.look.meaning == Meaning::Database ? makeDatabaseField : makePasswordField)(key);
    }
    if (spec.look.meaning == Meaning::Cron || spec.look.meaning == Meaning::Weekdays) {
        return (spec.look.meaning == Meaning::Cron ? makeCronField : makeWeekdaysField)(key);
    }
    return makeValueField(key);
}

Label* makeCaption(const QString& text = {}) {
    Label* label = (new Label(TextRole::Caption, text))->asParagraph();
    label->setAlignment(Qt::AlignTop);
    return label;
}

void dismissWidget(QWidget* widget) {
    widget->hide();
    widget->deleteLater();
}

void scrollTo(QWidget* widget) {
    // Once what has just been unfolded has its size.
    QTimer::singleShot(0, widget, [widget] {
        for (QWidget* outer = widget; outer != nullptr; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer)) {
                area->ensureWidgetVisible(widget);
            }
        }
    });
}

} // namespace

Form::Form(Workbench& bench, Subject subject)
    : bench_(bench),
      subject_(std::move(subject)),
      specs_(subject_.specs),
      common_(column(gap::small, {})),
      more_(makeButton("", {}, {}, ButtonKind::Link)),
      folded_(filled(new QWidget, column(gap::small, {}))) {
    more_->setObjectName(qt(subject_.path.text()) + ":more");
    if (specs_ == nullptr && (!subject_.takes || subject_.takes({.name = "type", .help = {}}))) {
        common_->addWidget(makeKindLine());
    }
    filled(this, column(gap::small, {common_, row(0, {more_, room}), folded_}));
    build();
    showValues();
    connect(more_, &QPushButton::clicked, this, [this] {
        unfold(folded_->isHidden());
        scrollTo(folded_->isHidden() ? static_cast<QWidget*>(more_) : folded_->layout()->itemAt(0)->widget());
    });
    connect(&bench.draft(), &Draft::changed, this, &Form::showValues);
    connect(&bench, &Workbench::mistakesChanged, this, &Form::showMistakes);
}

void Form::dismiss() {
    bench_.disconnect(this);
    bench_.draft().disconnect(this);
    dismissWidget(this);
}

const OptionValue& Form::table() const {
    static const OptionValue empty = tableValue();
    const OptionValue* table = bench_.draft().find(subject_.path);
    return table != nullptr && isTable(*table) ? *table : empty;
}

QWidget* Form::makeKindLine() {
    const QString label =
        QMap<Meaning, QString>{{Meaning::Reader, tr("Read from")}, {Meaning::Writer, tr("Write to")}}.value(
            subject_.meaning, tr("Kind"));
    kinds_ = makeComboBox(qt((subject_.path / "type").text()), label);
    kinds_->setPlaceholderText(tr("Choose…"));
    kindHelp_ = makeCaption();
    for (const KindLook& kind : kindsOf(subject_.meaning, bench_.catalog())) {
        kinds_->addItem(FormWords::title(kind), qt(kind.name));
    }
    connect(kinds_, &QComboBox::activated, this, [this] {
        const std::string kind = kinds_->currentData().toString().toStdString();
        // Going from kind to kind is one burst, so that coming back brings back the keys.
        bench_.draft().type(subject_.path / "type", [&](JobDraft& draft) {
            draft.edit([&](TomlText& job) { setKind(job, subject_.path, subject_.meaning, kind, bench_.catalog()); });
        });
    });
    return makeLine(label, kinds_, kindHelp_, nullptr, false);
}

void Form::build() {
    for (const Row& row : std::exchange(rows_, {})) {
        dismissWidget(row.line);
    }
    if (subject_.specs == nullptr) {
        kind_ = textOfEntry(table(), "type");
        const std::optional<KindLook> kind = findKind(subject_.meaning, kind_, bench_.catalog());
        specs_ = kind ? kind->options : nullptr;
        if (kinds_ != nullptr) {
            kinds_->setCurrentIndex(kinds_->findData(qt(kind_)));
            kindHelp_->setText(kind ? FormWords::sentence(kind->help, *specs_) : QString());
        }
    }
    // Lists and inner forms are tall, and would push single fields out of sight.
    for (const bool isGroup : {false, true}) {
        for (const OptionSpec& spec : specs_ != nullptr ? std::span(*specs_) : std::span<const OptionSpec>()) {
            if (holdsTables(spec) == isGroup && (!subject_.takes || subject_.takes(spec))) {
                addRow(spec);
            }
        }
    }
    unfold(false);
    orderTabsSoon(this);
}

void Form::addRow(const OptionSpec& spec) {
    FormField* field =
        makeField({.bench = bench_, .path = subject_.path / spec.name, .spec = spec, .specs = *specs_}, subject_.width);
    Label* mistake = makeCaption();
    mistake->setObjectName(qt((subject_.path / spec.name).text()) + ":mistake");
    mistake->setTone(Tone::Bad);
    QPushButton* clear = makeButton("clearSetting", tr("Clear"), {}, ButtonKind::Link);
    connect(clear, &QPushButton::clicked, field, [&bench = bench_, path = subject_.path / spec.name, specs = specs_] {
        bench.draft().changeOnce(path, [&](JobDraft& draft) {
            draft.edit([&](TomlText& job) { setKey(job, path, *specs, std::nullopt); });
        });
    });
    auto* complaint = filled(new QWidget, row(gap::small, {{mistake, 1}, {clear, 0, Qt::AlignTop}}));
    QWidget* line = makeLine(FormWords::label(spec), field, makeCaption(FormWords::sentence(spec.help, *specs_)),
                             complaint, field->isGroup());
    const bool isFolded = !spec.required && !spec.look.isCommon && findEntry(table(), spec.name) == nullptr;
    (isFolded ? folded_->layout() : common_)->addWidget(line);
    rows_.push_back(
        {.spec = &spec, .line = line, .field = field, .mistake = mistake, .clear = clear, .isFolded = isFolded});
}

QWidget* Form::makeLine(const QString& label, QWidget* control, Label* help, QWidget* mistake, bool isGroup) const {
    const bool isWide = subject_.width == Width::Wide;
    auto* name = new Label(isGroup ? TextRole::Heading : TextRole::Body, label);
    name->setBuddy(control);
    name->setText(withoutMnemonic(label));
    QBoxLayout* stack = column(gap::tight, {control});
    if (mistake != nullptr) {
        stack->insertWidget(isGroup ? 0 : 1, mistake);
        mistake->hide();
    }
    if (isGroup) {
        stack->insertLayout(0, row(gap::small, {{name, 0, Qt::AlignTop}, {help, 1, Qt::AlignVCenter}}));
        return filled(new QWidget, stack, {0, gap::tight, 0, 0});
    }
    // Level with the text of the control's first line.
    constexpr int drop = 6;
    name->setWordWrap(true);
    name->setAlignment(Qt::AlignTop);
    name->setContentsMargins(0, drop, 0, 0);
    name->setFixedWidth(letters(isWide ? 22 : 19));
    auto* controls = filled(new QWidget, stack);
    stack->addStretch();
    controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* line = filled(new QWidget, row(12, {name, {controls, 1}}));
    if (isWide) {
        help->setContentsMargins(0, drop, 0, 0);
        help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        help->setWordWrap(true);
        static_cast<QBoxLayout*>(line->layout())->addWidget(help, 1);
        return line;
    }
    stack->insertWidget(stack->count() - 1, help);
    help->hide();
    connect(qApp, &QApplication::focusChanged, help, [help, line](QWidget*, QWidget* now) {
        // A click must land before anything moves, and a list that drops down takes the keyboard with it.
        if (now != nullptr && now->window() == line->window()) {
            QTimer::singleShot(QApplication::mouseButtons() != Qt::NoButton ? 200 : 0, help,
                               [help, line] { help->setVisible(line->isAncestorOf(line->window()->focusWidget())); });
        }
    });
    return line;
}

void Form::unfold(bool isOpen) {
    more_->setVisible(std::ranges::any_of(rows_, &Row::isFolded));
    more_->setText(isOpen ? tr("Fewer settings") : tr("More settings"));
    more_->setIcon(icon(isOpen ? "up" : "down", Tone::Accent));
    folded_->setVisible(isOpen);
}

void Form::showValues() {
    if (subject_.specs == nullptr && textOfEntry(table(), "type") != kind_) {
        build();
    }
    for (const Row& row : rows_) {
        const bool hasValue = findEntry(table(), row.spec->name) != nullptr;
        row.line->setVisible(hasValue || applies(*row.spec, *specs_, table()));
        row.field->showValue();
        if (hasValue && row.isFolded) {
            unfold(true);
        }
    }
    if (!bench_.isBehind()) {
        showMistakes();
    }
}

void Form::showMistakes() {
    for (const Row& row : rows_) {
        const KeyPath path = subject_.path / row.spec->name;
        const std::optional<Mistake> mistake = bench_.mistakeWithin(path);
        const bool isLeftOut = row.spec->required && findEntry(table(), row.spec->name) == nullptr;
        const bool isOwn = mistake && (!row.field->isGroup() || mistake->path == path);
        row.field->showMistake(mistake);
        row.mistake->parentWidget()->setVisible(isOwn || isLeftOut);
        // A choice cannot be typed away.
        row.clear->setVisible(!row.spec->required && findEntry(table(), row.spec->name) != nullptr &&
                              (!row.spec->choices.empty() || row.spec->type == OptionType::Boolean));
        if (isOwn || isLeftOut) {
            row.mistake->setText(isLeftOut || !mistake ? tr("This is needed.")
                                                       : FormWords::sentence(mistake->text, *specs_));
        }
        if (mistake && row.isFolded) {
            unfold(true);
        }
    }
}

bool Form::reveal(const KeyPath& path) {
    if (kinds_ != nullptr && (path == subject_.path / "type" || (path == subject_.path && rows_.empty()))) {
        kinds_->setFocus();
        return true;
    }
    // For the table itself: the first field that still wants a value.
    const auto wantsValue = [this](const Row& row) {
        return row.spec->required && findEntry(table(), row.spec->name) == nullptr;
    };
    auto row = std::ranges::find_if(rows_, [&](const Row& any) {
        return path == subject_.path ? wantsValue(any) : path.isWithin(subject_.path / any.spec->name);
    });
    row = row == rows_.end() && path == subject_.path ? rows_.begin() : row;
    if (row == rows_.end()) {
        return false;
    }
    if (row->isFolded) {
        unfold(true);
    }
    row->field->reveal(path);
    scrollTo(window()->focusWidget() != nullptr ? window()->focusWidget() : row->line);
    return true;
}

} // namespace batchdesk::ui
