#include "ui/forms/value_fields.h"

#include "engine/data/qt_date.h"
#include "engine/editing/keys.h"
#include "engine/editing/path_proposal.h"
#include "engine/expression/binder.h"
#include "engine/toml/values.h"
#include "ui/forms/form_words.h"
#include "ui/forms/text_box.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPointer>

namespace batchdesk::ui {
namespace {

bool isPath(Meaning meaning) {
    return meaning == Meaning::InputFile || meaning == Meaning::OutputFile || meaning == Meaning::Folder;
}

bool holdsNames(Meaning meaning) {
    return meaning == Meaning::Expression || meaning == Meaning::Column || meaning == Meaning::Job;
}

bool holdsSeveral(const OptionSpec& spec) {
    using enum OptionType;
    return spec.type == TextOrList || spec.type == TextList || spec.type == ValueList || spec.type == DatesOrText ||
           spec.type == NamedValues || holdsTables(spec);
}

QString hintOf(const OptionSpec& spec) {
    const std::string usual = defaultText(spec);
    if (spec.required && !spec.look.example.empty()) {
        return FormField::tr("For example: %1").arg(FormWords::example(spec));
    }
    return usual.empty() ? FormWords::example(spec) : FormWords::value(spec, usual);
}

class SwitchField final : public FormField {
public:
    explicit SwitchField(const Key& own) : FormField(own), box_(new QCheckBox) {
        setControl(box_);
        box_->setMinimumHeight(fontMetrics().height() + 12);
        filled(this, row(0, {box_, room}));
        connect(box_, &QCheckBox::clicked, this, [this](bool isOn) { key().choose(isOn ? "true" : "false"); });
    }

    void showValue() override {
        box_->setChecked((key().value() != nullptr ? key().text() : defaultText(key().spec)) == "true");
        box_->setText(FormWords::value(key().spec, box_->isChecked() ? "true" : "false"));
    }

private:
    QCheckBox* box_;
};

/// One of its choices. If it has only suggestions, the last entry makes room to type anything.
class ChoiceField final : public FormField {
    Q_DECLARE_TR_FUNCTIONS(ChoiceField)

public:
    explicit ChoiceField(const Key& own)
        : FormField(own), box_(makeComboBox({}, {})), other_(makeLineEdit("other", FormWords::label(own.spec))) {
        const OptionSpec& spec = own.spec;
        std::vector<std::string_view> values =
            spec.type == OptionType::Boolean ? std::vector<std::string_view>{"true", "false"} : spec.choices;
        const bool takesAnything = values.empty();
        if (takesAnything) {
            std::ranges::transform(spec.look.suggestions, std::back_inserter(values), &Suggestion::value);
        }
        if (!spec.required && defaultText(spec).empty()) {
            box_->addItem(spec.look.example.empty() ? tr("As usual") : FormWords::example(spec), QString(""));
        }
        for (const std::string_view value : values) {
            box_->addItem(FormWords::value(spec, std::string(value)), qt(value));
        }
        if (takesAnything) {
            otherEntry_ = box_->count();
            box_->addItem(tr("Other…"));
        }
        setControl(box_);
        leaveUndoToWindow(other_);
        filled(this, row(gap::tight, {{box_, 1}, {other_, 1}}));
        connect(other_, &QLineEdit::textEdited, this,
                [this](const QString& text) { key().type({text.toStdString()}); });
        connect(box_, &QComboBox::activated, this, [this](int index) {
            other_->setVisible(index == otherEntry_);
            index == otherEntry_ ? other_->setFocus() : key().choose(box_->itemData(index).toString().toStdString());
        });
    }

    void showValue() override {
        if (other_->hasFocus() && other_->text() == qt(key().text())) {
            return;
        }
        const QString value = qt(key().value() != nullptr ? key().text() : defaultText(key().spec));
        const int known = box_->findData(value);
        box_->setPlaceholderText(value);
        box_->setCurrentIndex(known >= 0 ? known : otherEntry_);
        other_->setVisible(known < 0 && otherEntry_ >= 0);
        other_->setText(known < 0 ? value : QString());
    }

private:
    QComboBox* box_;
    QLineEdit* other_;
    int otherEntry_ = -1;
};

class LineField final : public FormField {
    Q_DECLARE_TR_FUNCTIONS(LineField)

public:
    explicit LineField(const Key& own) : FormField(own), edit_(makeLineEdit("", {}, hintOf(own.spec))) {
        setControl(edit_);
        QBoxLayout* line = row(gap::tight, {edit_});
        if (isPath(own.spec.look.meaning)) {
            QToolButton* browse = makeIconButton("browse", "folder", tr("Choose…"));
            line->addWidget(browse);
            connect(browse, &QToolButton::clicked, this,
                    [this] { browseFor(key(), this, [this](const std::string& path) { key().choose(path); }); });
        }
        filled(this, line);
        connect(edit_, &QLineEdit::textEdited, this, [this](const QString& text) { key().type({text.toStdString()}); });
    }

    void showValue() override {
        if (!key().holds(std::array{edit_->text().toStdString()})) {
            edit_->setText(qt(key().text()));
            edit_->setCursorPosition(edit_->hasFocus() ? static_cast<int>(edit_->text().size()) : 0);
        }
    }

private:
    QLineEdit* edit_;
};

TextBox::Shape shapeOf(const OptionSpec& spec) {
    if (holdsSeveral(spec)) {
        return TextBox::Shape::Lines;
    }
    return spec.look.meaning == Meaning::Passage ? TextBox::Shape::Passage : TextBox::Shape::OneValue;
}

/// An expression, a passage, or a list with an item on each line.
class BoxField final : public FormField {
    Q_DECLARE_TR_FUNCTIONS(BoxField)

public:
    explicit BoxField(const Key& own) : FormField(own), box_(new TextBox(shapeOf(own.spec))) {
        setControl(box_);
        if (meaning() == Meaning::Expression || meaning() == Meaning::Passage) {
            box_->setFont(fontOf(TextRole::Code));
        }
        const QString hint = hintOf(own.spec);
        box_->setPlaceholderText(hint.isEmpty() && holdsSeveral(own.spec) ? tr("One on each line") : hint);
        QBoxLayout* line = row(gap::tight, {box_});
        if (holdsNames(meaning()) || !own.spec.look.suggestions.empty()) {
            box_->setCompletions(meaning() == Meaning::Expression ? TextBox::Unit::Word : TextBox::Unit::Line,
                                 [this] { return names() + moreNames(); });
            QToolButton* insert = makeIconButton("insert", "add", tr("Choose from a list"));
            line->addWidget(insert, 0, Qt::AlignTop);
            connect(insert, &QToolButton::clicked, this, [this, insert] { offerNames(insert); });
        }
        filled(this, line);
        connect(box_, &TextBox::edited, this, [this] { key().type(box_->lines()); });
    }

    void showValue() override {
        if (!key().holds(box_->lines())) {
            box_->setLines(linesOf(key().value()));
        }
    }

    void showMistake(const std::optional<Mistake>& mistake) override {
        FormField::showMistake(mistake);
        const bool isInText = mistake && (mistake->offset || mistake->path.position());
        box_->underline(isInText ? std::optional(mistake->path.position().value_or(0)) : std::nullopt,
                        mistake ? mistake->offset : std::nullopt);
    }

private:
    [[nodiscard]] Meaning meaning() const { return key().spec.look.meaning; }

    [[nodiscard]] QStringList names() const {
        QStringList names;
        const Workbench& bench = key().bench;
        for (const Field& column :
             meaning() == Meaning::Expression || meaning() == Meaning::Column ? bench.preview().input : Schema()) {
            names << qt(meaning() == Meaning::Expression ? spellColumn(column.name) : column.name);
        }
        for (const auto& job : meaning() == Meaning::Job ? bench.desk().session.jobs() : Survey()) {
            if (job->name != bench.job()) {
                names << qt(job->name);
            }
        }
        for (const Suggestion& suggestion : key().spec.look.suggestions) {
            names << qt(suggestion.value);
        }
        return names;
    }

    /// What an expression can have besides columns.
    [[nodiscard]] QStringList moreNames() const {
        if (meaning() != Meaning::Expression) {
            return {};
        }
        QStringList functions;
        for (const std::string& name : functionNames()) {
            functions << qt(name) + '(';
        }
        QStringList values = {":date", ":job", ":run_id"};
        if (const TomlText* job = key().bench.draft().toml()) {
            for (const OptionValue& param : innerValuesOfEntry(job->document(), "params")) {
                values << ':' + qt(param.key);
            }
        }
        return values + functions;
    }

    void offerNames(QWidget* button) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto offer = [this](QMenu* into, const QStringList& names) {
            for (const QString& name : names) {
                into->addAction(withoutMnemonic(FormWords::value(key().spec, name.toStdString())), this,
                                [this, name] { box_->insertName(name); });
            }
        };
        offer(menu, names());
        if (menu->isEmpty()) {
            menu->addAction(tr("None are known yet"))->setEnabled(false);
        }
        if (const QStringList more = moreNames(); !more.isEmpty()) {
            menu->addSeparator();
            offer(menu->addMenu(tr("Values and functions")), more);
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    }

    TextBox* box_;
};

} // namespace

FormField* makeValueField(const Key& key) {
    const OptionSpec& spec = key.spec;
    const Meaning meaning = spec.look.meaning;
    if (spec.type == OptionType::Boolean && !defaultText(spec).empty()) {
        return new SwitchField(key);
    }
    if (holdsSeveral(spec) || meaning == Meaning::Passage || holdsNames(meaning) ||
        key.text().find('\n') != std::string::npos) {
        return new BoxField(key);
    }
    if (spec.type == OptionType::Boolean || !spec.choices.empty() || !spec.look.suggestions.empty()) {
        return new ChoiceField(key);
    }
    return new LineField(key);
}

void browseFor(const Key& key, QWidget* parent, const std::function<void(const std::string&)>& picked) {
    const Meaning meaning = key.spec.look.meaning;
    auto* dialog = new QFileDialog(parent, FormWords::label(key.spec), qt(toUtf8(key.bench.root())));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(meaning == Meaning::InputFile ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    if (meaning == Meaning::Folder) {
        dialog->setFileMode(QFileDialog::Directory);
    } else if (meaning != Meaning::InputFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->setLabelText(QFileDialog::Accept, FormField::tr("Choose"));
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [&bench = key.bench, meaning, picked, alive = QPointer(parent)](const QString& file) {
                         const auto spell = [meaning, path = toPath(file.toStdString())](Workspace& workspace) {
                             const Path& root = workspace.folders().root;
                             return meaning == Meaning::InputFile || meaning == Meaning::OutputFile
                                        ? proposePath(root, path, today()).pattern
                                        : spellPath(root, path);
                         };
                         bench.lane().post(
                             spell,
                             [picked, alive](const std::string& path) { alive.isNull() ? void() : picked(path); },
                             bench.desk().notifyOfFailure());
                     });
    dialog->open();
}

} // namespace batchdesk::ui
