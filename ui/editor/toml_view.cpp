#include "ui/editor/toml_view.h"

#include "engine/data/utf8.h"
#include "ui/editor/toml_highlighter.h"
#include "ui/forms/text_box.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QScopedValueRollback>
#include <QTextBlock>

namespace batchdesk::ui {
namespace {

/// One stretch of `before` has become one of `after`.
struct Difference {
    Difference(const QString& before, const QString& after)
        : begin(std::ranges::mismatch(before, after).in1 - before.begin()),
          oldEnd(before.size()),
          newEnd(after.size()) {
        begin -= begin > 0 && before[begin - 1].isHighSurrogate() ? 1 : 0;
        while (oldEnd > begin && newEnd > begin && before[oldEnd - 1] == after[newEnd - 1]) {
            --oldEnd;
            --newEnd;
        }
        const qsizetype half = oldEnd < before.size() && before[oldEnd].isLowSurrogate() ? 1 : 0;
        oldEnd += half;
        newEnd += half;
    }

    qsizetype begin;
    qsizetype oldEnd;
    qsizetype newEnd;
};

std::string_view withoutMark(std::string_view text) {
    return text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

QString displayed(std::string_view text) {
    return qt(withoutMark(text))
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

std::string withEdit(std::string_view text, const QString& before, const QString& after) {
    const Difference difference(before, after);
    QString whole = qt(withoutMark(text));
    const auto inWhole = [&whole](qsizetype position) {
        qsizetype at = 0;
        for (; position > 0; --position) {
            at += QStringView(whole).mid(at).startsWith(u"\r\n") ? 2 : 1;
        }
        return at;
    };
    const QString typed = after.mid(difference.begin, difference.newEnd - difference.begin)
                              .replace('\n', whole.contains("\r\n") ? "\r\n" : "\n");
    whole.replace(inWhole(difference.begin), inWhole(difference.oldEnd) - inWhole(difference.begin), typed);
    return concat(text.starts_with(byteOrderMark) ? byteOrderMark : "", whole.toStdString());
}

} // namespace

TomlView::TomlView(Workbench& bench) : bench_(bench), highlighter_(new TomlHighlighter(document())) {
    setObjectName("toml");
    setAccessibleName(tr("The job file"));
    setFrameShape(NoFrame);
    setFont(fontOf(TextRole::Code));
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setViewportMargins(20, 4, 0, 0);
    leaveUndoToWindow(this);
    pause_.setSingleShot(true);
    pause_.callOnTimeout(&bench.draft(), &Draft::endBurst);
    connect(this, &QPlainTextEdit::textChanged, this, &TomlView::takeEdit);
    connect(&bench.draft(), &Draft::changed, this, &TomlView::showText);
    connect(&bench, &Workbench::mistakesChanged, this, &TomlView::showMistake);
}

void TomlView::showText() {
    const QString text = isVisible() ? displayed(bench_.draft().now().text) : shown_;
    // Typing would turn what cannot be decoded into other bytes.
    setReadOnly(!isValidUtf8(bench_.draft().now().text));
    if (text == shown_) {
        return;
    }
    const QScopedValueRollback setting(isSetting_, true);
    const Difference difference(std::exchange(shown_, text), text);
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(difference.begin));
    cursor.setPosition(static_cast<int>(difference.oldEnd), QTextCursor::KeepAnchor);
    cursor.insertText(text.mid(difference.begin, difference.newEnd - difference.begin));
    if (hasFocus()) {
        setTextCursor(cursor);
    }
}

void TomlView::takeEdit() {
    const QString text = exactText(*document());
    if (isSetting_ || text == shown_) {
        return;
    }
    const std::string edited = withEdit(bench_.draft().now().text, std::exchange(shown_, text), text);
    bench_.draft().type({}, [&edited](JobDraft& draft) { draft.text = edited; });
    pause_.start(std::chrono::seconds(1));
}

void TomlView::goToLine(int line) {
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
}

void TomlView::showMistake() {
    QList<QTextEdit::ExtraSelection> marks;
    if (const std::optional<Mistake>& mistake = bench_.mistake(); mistake && mistake->place.line > 0) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(document()->findBlockByNumber(std::min(mistake->place.line, blockCount()) - 1));
        mark.format.setBackground(washOf(Tone::Bad));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(marks);
}

void TomlView::showEvent(QShowEvent* event) {
    QPlainTextEdit::showEvent(event);
    showText();
    showMistake();
}

void TomlView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        QTimer::singleShot(0, highlighter_, &QSyntaxHighlighter::rehighlight);
    }
}

} // namespace batchdesk::ui
