#include "ui/forms/text_box.h"

#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QStringListModel>
#include <QTextBlock>

namespace batchdesk::ui {
namespace {

class UndoFilter final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress
                              ? static_cast<QKeyEvent*>(event)
                              : nullptr;
        return key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
};

} // namespace

TextBox::TextBox(Shape shape)
    : shape_(shape), offers_(new QStringListModel(this)), completer_(new QCompleter(offers_, this)) {
    setProperty("kind", "field");
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document()->setDocumentMargin(2);
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->popup()->setObjectName("completions");
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &TextBox::complete);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!isSetting_) {
            emit edited();
        }
    });
}

std::vector<std::string> TextBox::lines() const {
    std::vector<std::string> lines;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        lines.push_back(block.text().replace(QChar::LineSeparator, '\n').toStdString());
    }
    return lines;
}

void TextBox::setLines(std::span<const std::string> lines) {
    const QScopedValueRollback setting(isSetting_, true);
    QStringList paragraphs;
    for (const std::string& line : lines) {
        paragraphs << (shape_ == Shape::Lines ? qt(line).replace('\n', QChar::LineSeparator) : qt(line));
    }
    setPlainText(paragraphs.join('\n'));
    moveCursor(QTextCursor::End);
}

void TextBox::setCompletions(Unit unit, std::function<QStringList()> names) {
    unit_ = unit;
    names_ = std::move(names);
}

void TextBox::insertName(const QString& name) {
    if (unit_ == Unit::Line && shape_ == Shape::OneValue) {
        selectAll();
    } else if (unit_ == Unit::Line) {
        moveCursor(QTextCursor::End);
    }
    const bool needsLine = unit_ == Unit::Line && shape_ == Shape::Lines && !textCursor().block().text().isEmpty();
    insertPlainText(needsLine ? '\n' + name : name);
    setFocus();
}

void TextBox::underline(std::optional<size_t> item, std::optional<size_t> offset) {
    QTextBlock block = document()->begin();
    for (size_t passed = 0; shape_ == Shape::Lines && item && block.isValid(); block = block.next()) {
        if (!block.text().trimmed().isEmpty() && passed++ == *item) {
            break;
        }
    }
    if (!item || !block.isValid()) {
        setExtraSelections({});
        return;
    }
    static const QRegularExpression piece(R"(\G(?:"[^"]*"?|'[^']*'?|:?\w+|\S))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const QString text =
        shape_ == Shape::Lines ? block.text().replace(QChar::LineSeparator, '\n') : exactText(*document());
    qsizetype begin = offset ? QString::fromUtf8(text.toUtf8().left(static_cast<qsizetype>(*offset))).size() : 0;
    // What is missing at the end is marked on the last sign.
    begin = std::max<qsizetype>(std::min(begin, text.lastIndexOf(QRegularExpression(R"(\S)"))), 0);
    const qsizetype length = offset ? piece.match(text, begin).capturedLength() : text.size();
    QTextEdit::ExtraSelection mark{.cursor = QTextCursor(block), .format = {}};
    mark.cursor.setPosition(block.position() + static_cast<int>(begin));
    mark.cursor.setPosition(block.position() + static_cast<int>(begin + length), QTextCursor::KeepAnchor);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(colorOf(Tone::Bad));
    mark.format.setBackground(washOf(Tone::Bad));
    setExtraSelections({mark});
}

QSize TextBox::sizeHint() const {
    constexpr int mostLines = 14;
    const int lines =
        std::clamp(static_cast<int>(document()->size().height()), shape_ == Shape::OneValue ? 1 : 2, mostLines);
    const QMargins frame = contentsMargins();
    const int line = std::max(fontMetrics().lineSpacing(), qCeil(QFontMetricsF(font()).height()) + 1);
    return {letters(40), (lines * line) + frame.top() + frame.bottom() + 6};
}

void TextBox::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (completer_->popup()->isVisible() && (isEnter || event->key() == Qt::Key_Tab)) {
        completer_->popup()->hide();
        complete(completer_->popup()->currentIndex().data().toString());
    } else if ((completer_->popup()->isVisible() && event->key() == Qt::Key_Escape) ||
               (isEnter && shape_ == Shape::OneValue && !event->modifiers().testFlag(Qt::ShiftModifier))) {
        completer_->popup()->hide();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        event->text().isEmpty() || !names_ ? completer_->popup()->hide() : offerCompletions();
    }
}

QString TextBox::typedName() const {
    // Whole texts and names in quotes are passed over, and nothing is completed inside a text.
    static const QRegularExpression last(R"re(^(?:'[^']*'|"[^"]*"|[^'"])*?("[^"]*|:?\w*)$)re",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    if (unit_ == Unit::Word && before.contains(QRegularExpression(R"(\bas\s+\S*$)"))) {
        return {};
    }
    return unit_ == Unit::Line ? before : last.match(before).captured(1);
}

void TextBox::offerCompletions() {
    static const QStringList keywords = {"as",   "and",     "or",   "not",  "in",   "is",   "null",
                                         "like", "between", "case", "when", "then", "else", "end"};
    const QString typed = typedName();
    QStringList offers = typed.isEmpty() ? QStringList() : names_();
    // Enter after a whole name must start a line, and not choose a longer name.
    const bool isWhole = offers.contains(typed) || (unit_ == Unit::Word && keywords.contains(typed));
    offers.removeIf([&](const QString& name) {
        return isWhole ||
               !(name.startsWith(typed, Qt::CaseInsensitive) || name.startsWith('"' + typed, Qt::CaseInsensitive));
    });
    offers_->setStringList(offers);
    if (offers.isEmpty()) {
        completer_->popup()->hide();
        return;
    }
    QRect place = cursorRect().translated(viewport()->pos() - QPoint(fontMetrics().horizontalAdvance(typed) + 4, -2));
    place.setWidth(std::max(completer_->popup()->sizeHintForColumn(0) + letters(4), letters(24)));
    completer_->popup()->setFont(font());
    completer_->complete(place);
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void TextBox::complete(const QString& name) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(cursor.position() - static_cast<int>(typedName().size()), QTextCursor::KeepAnchor);
    cursor.insertText(name);
    setTextCursor(cursor);
}

QString exactText(const QTextDocument& document) {
    return document.toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

void leaveUndoToWindow(QWidget* edit) {
    edit->installEventFilter(new UndoFilter(edit));
}

} // namespace batchdesk::ui
