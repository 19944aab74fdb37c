#include "ui/settings/settings_form.h"

#include "engine/editing/keys.h"
#include "engine/workspace/settings.h"
#include "ui/forms/field.h"
#include "ui/forms/form_words.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace batchdesk::ui {

using Lines = std::vector<std::string>;

SettingsForm::SettingsForm(std::string_view table)
    : table_(KeyPath() / table), specs_(findSpec(Settings::options(), table)->keys()) {
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setHorizontalSpacing(gap::medium);
    form->setVerticalSpacing(gap::small);
    for (const OptionSpec& spec : specs_) {
        QWidget* control = rows_.emplace_back(spec.name == "events" ? makeEventsRow(spec) : makeRow(spec)).control;
        const QString help = FormWords::sentence(spec.help, specs_);
        control->setObjectName(qt((table_ / spec.name).text()));
        control->setAccessibleName(FormWords::label(spec));
        control->setAccessibleDescription(help);
        control->setToolTip(Words::tooltip(help));
        auto* name = new Label(TextRole::Body, FormWords::label(spec));
        name->setMinimumWidth(letters(26));
        form->addRow(name, control);
    }
    filled(this, form);
}

SettingsForm::Row SettingsForm::makeRow(const OptionSpec& spec) {
    if (!spec.choices.empty()) {
        QComboBox* box = makeComboBox({}, {});
        for (const std::string_view choice : spec.choices) {
            box->addItem(FormWords::value(spec, std::string(choice)), qt(choice));
        }
        return {.spec = &spec,
                .control = box,
                .read = [box] { return Lines{box->currentData().toString().toStdString()}; },
                .write =
                    [box, &spec](const Lines& lines) {
                        box->setCurrentIndex(box->findData(qt(lines.empty() ? defaultText(spec) : lines.front())));
                    }};
    }
    QLineEdit* edit = makeLineEdit("", {}, FormWords::example(spec));
    const bool isPassword = spec.look.meaning == Meaning::Password;
    edit->setEchoMode(isPassword ? QLineEdit::Password : QLineEdit::Normal);
    return {.spec = &spec,
            .control = edit,
            .read = [edit,
                     isPassword] { return Lines{(isPassword ? edit->text() : edit->text().trimmed()).toStdString()}; },
            .write =
                [edit](const Lines& lines) {
                    edit->setText(qt(joined(lines)));
                    edit->setCursorPosition(0);
                }};
}

SettingsForm::Row SettingsForm::makeEventsRow(const OptionSpec& spec) {
    using enum DayState;
    auto* grid = new QGridLayout;
    std::map<Event, QCheckBox*> boxes;
    for (const DayState state : {Failed, Missing, Late, Changed, DoneWithSkips, Done}) {
        auto* box = new QCheckBox(Words::state(state));
        box->setObjectName(qt(nameOf(state)));
        grid->addWidget(box, static_cast<int>(boxes.size()) / 3, static_cast<int>(boxes.size()) % 3);
        boxes[eventOf(state).value_or(Event::Done)] = box;
    }
    const auto read = [boxes] {
        Lines names;
        for (const auto& [event, box] : boxes) {
            if (box->isChecked()) {
                names.emplace_back(nameOf(event));
            }
        }
        return names;
    };
    const auto write = [boxes](const Lines& names) {
        for (const auto& [event, box] : boxes) {
            box->setChecked(names.empty() ? Settings{}.events.contains(event)
                                          : std::ranges::count(names, nameOf(event)) > 0);
        }
    };
    for (const auto& [event, box] : boxes) {
        // None at all would be written as the usual ones.
        connect(box, &QCheckBox::clicked, box,
                [read, own = box] { own->setChecked(own->isChecked() || read().empty()); });
    }
    return {.spec = &spec, .control = filled(new QWidget, grid, {0, gap::tight, 0, 0}), .read = read, .write = write};
}

void SettingsForm::show(const TomlText& settings) {
    for (Row& row : rows_) {
        row.write(linesOf(settings.find(table_ / row.spec->name)));
        row.shown = row.read();
    }
}

void SettingsForm::writeTo(JobDraft& draft) const {
    for (const Row& row : rows_) {
        const Lines lines = row.read();
        if (lines == row.shown) {
            continue;
        }
        if (row.spec->look.meaning == Meaning::Password && !lines.front().empty()) {
            draft.setPassword(table_, lines.front());
        } else {
            const bool isUsual = lines == Lines{defaultText(*row.spec)};
            draft.edit([&](TomlText& settings) {
                setKey(settings, table_ / row.spec->name, specs_,
                       isUsual ? std::nullopt : valueOfLines(lines, row.spec->type, nullptr));
            });
        }
    }
}

QString SettingsForm::pointAt(const KeyPath& key, std::string_view mistake) {
    for (const Row& row : rows_) {
        if (key.isWithin(table_ / row.spec->name)) {
            row.control->setFocus();
            return row.spec->required && joined(row.read()).empty()
                       ? tr("“%1” is needed.").arg(FormWords::label(*row.spec))
                       : FormWords::sentence(mistake, specs_);
        }
    }
    return {};
}

} // namespace batchdesk::ui
