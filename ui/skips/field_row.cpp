#include "ui/skips/field_row.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QScrollBar>
#include <QStyle>
#include <QTimer>

namespace batchdesk::ui {

FieldRow::FieldRow() : row_(row(gap::small, {})) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(filled(new QWidget, column(0, {row_, room})));
    addField();
    setFixedHeight(fields_.front().box->sizeHint().height() + 12);
}

void FieldRow::addField() {
    auto* name = new Label(TextRole::Caption);
    QLineEdit* value = makeLineEdit("field", {});
    value->setFont(fontOf(TextRole::Code));
    value->setMinimumWidth(letters(17));
    name->asOneLine();
    QPushButton* join = makeButton("join", tr("join ›"), {}, ButtonKind::Link);
    join->setFont(fontOf(TextRole::Caption));
    join->setToolTip(tr("Join this field and the next, if they are one value that has a separator in it"));
    join->setAccessibleName(tr("Join with the next field"));
    name->setMinimumHeight(join->sizeHint().height());
    QWidget* box = filled(new QWidget, column(0, {row(gap::tight, {{name, 1}, join}), value}));
    row_->addWidget(box, 1);
    if (!fields_.empty()) {
        setTabOrder(fields_.back().join, value);
    }
    setTabOrder(value, join);
    connect(join, &QPushButton::clicked, this, [this, index = fields_.size()] { emit joinWanted(first_ + index); });
    connect(value, &QLineEdit::textEdited, this,
            [this, index = fields_.size()](const QString& text) { emit edited(first_ + index, text); });
    connect(value, &QLineEdit::returnPressed, this, &FieldRow::returnPressed);
    fields_.push_back({.box = box, .name = name, .value = value, .join = join});
}

void FieldRow::setFields(const std::vector<RecordField>& fields, std::pair<size_t, size_t> wrong, bool keepsTyping) {
    // Of a very wide record, the stretch around the fault is shown. The whole line can be edited as text.
    constexpr size_t most = 120;
    if (!keepsTyping) {
        first_ =
            fields.size() > most && wrong.first < fields.size() ? wrong.first - std::min(wrong.first, most / 2) : 0;
    }
    const size_t count = std::min(fields.size() - std::min(first_, fields.size()), most);
    while (fields_.size() < count) {
        addField();
    }
    // Which field is the one too many cannot be told, so none is blamed, and each can be joined with the next.
    const bool hasTooMany = wrong.first < fields.size() && fields[wrong.first].name.empty();
    wrong_ = nullptr;
    for (size_t i = 0; i < fields_.size(); ++i) {
        const Field& field = fields_[i];
        field.box->setVisible(i < count);
        if (i >= count) {
            continue;
        }
        const RecordField& source = fields[first_ + i];
        field.join->setVisible(hasTooMany && source.joinsNext);
        const bool isWrong = !hasTooMany && first_ + i >= wrong.first && first_ + i < wrong.second;
        showField(field, source, isWrong, keepsTyping);
        wrong_ = wrong_ == nullptr && isWrong ? field.value : wrong_;
    }
    if (!keepsTyping) {
        // Once the boxes have been laid out.
        QTimer::singleShot(0, this, [this] {
            widget()->layout()->activate();
            ensureWidgetVisible(wrong_ != nullptr ? wrong_ : fields_.front().value);
        });
    }
}

void FieldRow::showField(const Field& field, const RecordField& source, bool isWrong, bool keepsTyping) {
    field.name->setText(source.name.empty() ? tr("one too many") : qt(source.name));
    field.name->setTone(isWrong ? Tone::Bad : Tone::Quiet);
    field.join->setObjectName("join:" + qt(source.name));
    field.value->setObjectName("field:" + qt(source.name));
    field.value->setAccessibleName(field.name->text());
    field.value->setPlaceholderText(source.isAbsent ? tr("missing") : QString());
    if (!(keepsTyping && field.value->hasFocus()) && field.value->text() != qt(source.value)) {
        field.value->setText(qt(source.value));
        field.value->setCursorPosition(0);
    }
    if (field.value->property("wrong").toBool() != isWrong) {
        field.value->setProperty("wrong", isWrong);
        style()->polish(field.value);
    }
}

bool FieldRow::focusWrongField() {
    if (wrong_ != nullptr) {
        wrong_->setFocus();
        wrong_->selectAll();
    }
    return wrong_ != nullptr;
}

} // namespace batchdesk::ui
