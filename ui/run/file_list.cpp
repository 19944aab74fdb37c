#include "ui/run/file_list.h"

#include "ui/look/colors.h"
#include "ui/look/desktop.h"
#include "ui/look/words.h"

#include <QHeaderView>

namespace batchdesk::ui {
namespace {

enum Column : uint8_t { Role, Name, Size };

QString textOf(const RunFile& file, int column) {
    if (column == Role) {
        return std::array{FileList::tr("Input"), FileList::tr("Output"), FileList::tr("Error log")}.at(
            static_cast<size_t>(file.role));
    }
    if (column == Name) {
        return qt(toUtf8(toPath(file.name).filename()));
    }
    if (!file.size) {
        return FileList::tr("not there");
    }
    if (file.isNewer) {
        return file.role == RunFile::Role::Input ? FileList::tr("changed") : FileList::tr("replaced");
    }
    return QLocale().formattedDataSize(static_cast<qint64>(*file.size), 1, QLocale::DataSizeSIFormat);
}

QVariant cellOf(const RunFile& file, int column, int role) {
    switch (role) {
    case Qt::DisplayRole: return textOf(file, column);
    case Qt::ForegroundRole: return colorOf(column == Name && file.size ? Tone::Accent : Tone::Quiet);
    case Qt::ToolTipRole:
        return file.isNewer ? FileList::tr("%1\nIt is no longer as it was in this run.").arg(qt(file.name))
                            : qt(file.name);
    default: return {};
    }
}

} // namespace

FileList::FileList(const Path& root)
    : FileList(root, new ItemModel<RunFile>({{}, {}, {.alignment = Qt::AlignRight}}, cellOf)) {}

FileList::FileList(const Path& root, ItemModel<RunFile>* model) : RowView("files", tr("Files"), model), model_(model) {
    makeListOfLinks();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    fitRows(6);
    fitColumn(Role, tr("Error log"));
    fitColumn(Size, QLocale().formattedDataSize(888) + ' ');
    connect(this, &RowView::chosen, this, [this, root](const QModelIndex& index) {
        if (const RunFile& file = model_->at(index); file.size) {
            openOnDesktop(locateIfPossible(root, file.name), this);
        }
    });
}

} // namespace batchdesk::ui
