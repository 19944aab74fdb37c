#include "ui/forms/workbench.h"

#include "engine/editing/reader_proposal.h"
#include "engine/toml/values.h"

namespace batchdesk::ui {

Workbench::Workbench(Desk desk)
    : desk_(std::move(desk)),
      lane_(root()),
      check_(desk_.session.quickLane(), desk_.notifyOfFailure()),
      look_(lane_, desk_.notifyOfFailure()),
      proposal_(lane_, desk_.notifyOfFailure()) {
    connect(&draft_, &Draft::changed, this, [this] {
        proposal_.cancel();
        check();
        look();
    });
    connect(&draft_, &Draft::refused, this, [this](const QString& why) { desk_.notify(Tone::Bad, why); });
    connect(&desk_.session, &Session::filesMayHaveChanged, this, [this] {
        // The file that it wants may have come.
        if (preview_.file.empty() && preview_.trial.schema.empty() && desk_.navigator.place().job == job_) {
            look_.repeat();
        }
    });
}

void Workbench::setJob(const std::string& name, Date date) {
    job_ = name;
    setDate(date);
    check();
}

void Workbench::setDate(Date date) {
    date_ = date;
    look();
}

void Workbench::lookAt(const JobPart& part) {
    part_ = part;
    look();
}

void Workbench::check() {
    check_.ask([job = job_, text = draft_.now().text](
                   Workspace& workspace, const StopFlag&) { return findMistake(workspace.jobs(), job, text); },
               [this](const std::optional<Mistake>& mistake) {
                   mistake_ = mistake;
                   emit mistakesChanged();
               });
}

void Workbench::look() {
    const PreviewRequest request{
        .job = job_, .text = draft_.toml() != nullptr ? draft_.now().text : "", .part = part_, .date = date_};
    look_.ask(
        [request](Workspace& workspace, const StopFlag& stop) { return batchdesk::preview(workspace, request, stop); },
        [this](Preview& preview) {
            preview_ = std::move(preview);
            date_ = preview_.date;
            emit previewChanged();
            emit mistakesChanged();
        });
}

std::optional<Mistake> Workbench::mistakeWithin(const KeyPath& path) const {
    for (const std::optional<Mistake>* any : {&preview_.mistake, &mistake_}) {
        if (*any && (*any)->path.isWithin(path)) {
            return *any;
        }
    }
    return std::nullopt;
}

bool Workbench::canProposeColumns(const KeyPath& reader) const {
    return reader == part_.path && !preview_.file.empty() && draft_.find(reader) != nullptr;
}

void Workbench::proposeColumns(const KeyPath& reader) {
    if (!canProposeColumns(reader)) {
        return;
    }
    OptionValue given = *draft_.find(reader);
    // The columns that it has were chosen for the header as the job has it.
    if (textOfEntry(given, "type") == "csv" && textOfEntry(given, "header").empty() &&
        !innerValuesOfEntry(given, "columns").empty()) {
        setEntry(given, "header", booleanValue(true));
    }
    const auto propose = [given, file = preview_.file,
                          day = JobDate{.job = job_, .date = date_}](Workspace& workspace, const StopFlag& stop) {
        return proposeReader(given, {.root = workspace.folders().root, .day = day, .files = {file}, .stop = stop},
                             workspace.jobs().catalog(), day.date);
    };
    proposal_.ask(propose, [this, reader](const OptionValue& proposed) {
        const std::string before = draft_.now().text;
        draft_.change(
            [&](JobDraft& draft) { draft.edit([&](TomlText& job) { addMissingColumns(job, reader, proposed); }); });
        if (draft_.now().text == before) {
            desk_.notify(Tone::Good, tr("The file shows no other columns."));
        }
    });
}

} // namespace batchdesk::ui
