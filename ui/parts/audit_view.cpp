#include "ui/parts/audit_view.h"

#include "ui/look/boxes.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QEvent>

#include <algorithm>

namespace batchdesk::ui {

AuditView::AuditView() {
    setObjectName("audit");
    setAccessibleName(tr("Audit trail"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFrameShape(QFrame::NoFrame);
    setPlaceholderText(tr("Runs, stops and fixes will be listed here."));
    document()->setDocumentMargin(0);
}

void AuditView::setEntries(const std::vector<AuditEntry>& entries, bool showsDates) {
    if (showsDates != showsDates_ || !std::ranges::equal(entries, entries_, {}, &AuditEntry::id, &AuditEntry::id)) {
        entries_ = entries;
        showsDates_ = showsDates;
        write();
    }
}

void AuditView::write() {
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    const auto add = [&cursor](const QString& text, TextRole role, Tone tone, int spaceAbove) {
        QTextBlockFormat block;
        block.setTopMargin(spaceAbove);
        QTextCharFormat format;
        format.setFont(fontOf(role));
        format.setForeground(colorOf(tone));
        if (!cursor.atStart()) {
            cursor.insertBlock(block);
        }
        cursor.insertText(text, format);
    };
    for (const AuditEntry& entry : entries_) {
        const Signature& by = entry.signature;
        add(Words::deed(entry), TextRole::Body, Tone::Text, gap::small + 2);
        if (!entry.text.empty()) {
            add(qt(entry.text), TextRole::Code, Tone::Text, 2);
        }
        if (!by.note.empty()) {
            add(tr("“%1”").arg(qt(by.note)), TextRole::Body, Tone::Text, 2);
        }
        QStringList details{Words::moment(by.at)};
        if (by.channel == Channel::Window || by.channel == Channel::CommandLine) {
            details << (by.channel == Channel::Window ? tr("window") : tr("command line"));
        }
        if (showsDates_) {
            details << tr("for %1").arg(Words::shortDate(entry.day.date));
        }
        add(details.join(" · "), TextRole::Caption, Tone::Quiet, 2);
    }
    if (std::ssize(entries_) >= mostEntries) {
        add(tr("Only the latest %1 entries are shown.").arg(mostEntries), TextRole::Caption, Tone::Quiet, gap::small);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void AuditView::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        write();
    }
}

} // namespace batchdesk::ui
