#include "ui/skips/skip_model.h"

#include "engine/data/printable.h"
#include "engine/data/utf8.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/words.h"

namespace batchdesk::ui {
namespace {

/// A record can be 16 MiB long, and a row shows its start.
constexpr size_t longestShown = 2000;

QString textOf(const SkippedLine& line, int column) {
    const SkippedRecord& record = line.record;
    switch (column) {
    case SkipModel::File: return qt(toUtf8(toPath(record.file).filename()));
    case SkipModel::Line: return Words::number(record.line);
    case SkipModel::Field: return qt(record.reason.column);
    case SkipModel::Reason: return Words::message(printable(record.reason.text));
    case SkipModel::Text: return qt(printable(line.fix.value_or(Fix{}).replacement.value_or(record.raw)));
    default: break;
    }
    if (!line.fix) {
        return {};
    }
    return line.fix->replacement ? SkipModel::tr("Fixed") : SkipModel::tr("Dismissed");
}

} // namespace

std::pair<size_t, size_t> fieldsAtFault(const std::vector<RecordField>& fields, const SkipReason& reason) {
    const auto isAtFault = [&](const RecordField& field) {
        switch (reason.cause) {
        case SkipCause::Length:
        case SkipCause::FieldCount: return field.name.empty() || field.isAbsent;
        case SkipCause::Quoting: return field.value.find('"') != std::string::npos;
        case SkipCause::Encoding: return !isValidUtf8(field.value) || field.value.find("\uFFFD") != std::string::npos;
        default: return !reason.column.empty() && field.name == reason.column;
        }
    };
    const auto first = std::ranges::find_if(fields, isAtFault);
    return {first - fields.begin(), std::find_if_not(first, fields.end(), isAtFault) - fields.begin()};
}

SkipModel::SkipModel(const Desk& desk)
    : PagedModel({{.title = tr("Line"), .alignment = Qt::AlignRight},
                  {.title = tr("Column")},
                  {.title = tr("Reason")},
                  {.title = tr("Text")},
                  {.title = tr("Fix")},
                  {.title = tr("File")}},
                 desk.session.quickLane(), desk.notifyOfFailure()) {}

void SkipModel::setLines(RunId run, RowIds ids) {
    if (std::exchange(run_, run) != run) {
        forms_.clear();
    }
    setRows(std::move(ids), [run](Workspace& workspace, std::span<const int64_t> page) {
        SkipBrowser skips = workspace.skipsOf(run);
        std::vector<SkippedLine> lines;
        for (const SkipId id : page) {
            SkippedLine& line = lines.emplace_back(skips.line(id));
            line.record.raw = line.record.raw.substr(0, longestShown);
            if (line.fix && line.fix->replacement) {
                line.fix->replacement = line.fix->replacement->substr(0, longestShown);
            }
        }
        return lines;
    });
}

void SkipModel::setForm(const SkippedRecord& record, std::shared_ptr<RecordForm> form) {
    if (form && forms_.insert_or_assign({record.step, record.file}, std::move(form)).second) {
        touch();
    }
}

QVariant SkipModel::cellOf(const SkippedLine& line, int column, int role) const {
    const bool isReplaced = line.fix && line.fix->replacement;
    switch (role) {
    case Qt::DisplayRole: return textOf(line, column);
    case Qt::ToolTipRole:
        return column == File || column == Reason || column == Text ? textOf(line, column) : QString();
    case Qt::FontRole: {
        QFont font = fontOf(column == Text ? TextRole::Code : TextRole::Body);
        font.setStrikeOut(column == Text && line.fix && !isReplaced);
        return font;
    }
    case Qt::ForegroundRole:
        if (isReplaced && column >= Text) {
            return colorOf(column == Status ? Tone::Good : Tone::Text);
        }
        return colorOf(line.fix ? Tone::Quiet : Tone::Text);
    case Qt::DecorationRole:
        if (column == Status && line.fix) {
            return isReplaced ? icon("done", Tone::Good) : icon("dismiss", Tone::Quiet);
        }
        return {};
    case MarkRole: return column == Text && !line.fix ? markOf(line) : QVariant();
    default: return {};
    }
}

QVariant SkipModel::markOf(const SkippedLine& line) const {
    const auto form = forms_.find({line.record.step, line.record.file});
    const std::string_view raw = line.record.raw;
    if (form == forms_.end() || raw.size() >= longestShown) {
        return {};
    }
    const std::vector<RecordField> fields = form->second->fields(raw);
    const auto [first, end] = fieldsAtFault(fields, line.record.reason);
    if (first == end) {
        return {};
    }
    const auto shownAt = [raw](size_t offset) { return static_cast<int>(qt(printable(raw.substr(0, offset))).size()); };
    return QPoint(shownAt(fields[first].begin), shownAt(fields[end - 1].end));
}

} // namespace batchdesk::ui
