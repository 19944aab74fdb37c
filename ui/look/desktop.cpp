#include "ui/look/desktop.h"

#include "ui/look/words.h"

#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QUrl>

namespace batchdesk::ui {

void openOnDesktop(const Path& path, QWidget* parent) {
    const QString name = qt(toUtf8(path));
    if (QDesktopServices::openUrl(QUrl::fromLocalFile(name))) {
        return;
    }
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setText(
        QCoreApplication::translate("Desktop", "This desktop has no program to open it with. You can find it at:\n\n%1")
            .arg(QDir::toNativeSeparators(name)));
    box->open();
}

} // namespace batchdesk::ui
