#include "ui/forms/field.h"

#include "engine/editing/keys.h"
#include "engine/toml/values.h"
#include "ui/forms/form_words.h"
#include "ui/forms/text_box.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QComboBox>
#include <QStyle>

namespace batchdesk::ui {

std::string Key::text() const {
    return joined(linesOf(value()), "\n");
}

bool Key::holds(std::span<const std::string> lines) const {
    const std::optional<OptionValue> typed = valueOfLines(lines, spec.type, value());
    return typed && value() != nullptr ? areEqual(*typed, *value()) : !typed && value() == nullptr;
}

void Key::type(std::vector<std::string> lines) const {
    // A copy, as the change may take the field away.
    const Key key = *this;
    bench.draft().type(key.path, [&](JobDraft& draft) {
        draft.edit([&](TomlText& job) {
            if (key.spec.name == "name" && findSpec(key.specs, "from") != nullptr &&
                key.path.first(key.path.steps().size() - 3) == key.bench.part().path) {
                keepNameInInput(job, key.path.parent(), joined(lines), key.bench.preview().head);
            }
            setKey(job, key.path, key.specs, valueOfLines(lines, key.spec.type, job.find(key.path)));
        });
    });
}

void Key::choose(const std::string& value) const {
    const Key key = *this;
    bench.draft().type(key.path, [&](JobDraft& draft) {
        draft.edit([&](TomlText& job) {
            if (value != defaultText(key.spec) || job.find(key.path) != nullptr) {
                setKey(job, key.path, key.specs, valueOfLines({&value, 1}, key.spec.type, job.find(key.path)));
            }
        });
    });
}

void FormField::setControl(QWidget* control) {
    control->setObjectName(qt(key_.path.text()));
    control->setAccessibleName(FormWords::label(key_.spec));
    control->setAccessibleDescription(FormWords::sentence(key_.spec.help, key_.specs));
    leaveUndoToWindow(control);
    setFocusProxy(control);
}

void FormField::showMistake(const std::optional<Mistake>& mistake) {
    if (QWidget* control = focusProxy();
        control != nullptr && control->property("wrong").toBool() != mistake.has_value()) {
        control->setProperty("wrong", mistake.has_value());
        style()->polish(control);
    }
}

QComboBox* makeComboBox(const QString& name, const QString& description) {
    auto* box = new Steady<QComboBox>;
    box->setObjectName(name);
    box->setAccessibleName(description);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(20);
    return box;
}

} // namespace batchdesk::ui
