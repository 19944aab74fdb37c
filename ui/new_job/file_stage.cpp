#include "ui/new_job/file_stage.h"

#include "engine/data/qt_date.h"
#include "engine/editing/path_proposal.h"
#include "engine/editing/reader_proposal.h"
#include "engine/editing/recipe.h"
#include "engine/options/dated_files.h"
#include "engine/toml/values.h"
#include "ui/forms/form.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QScrollArea>

namespace batchdesk::ui {
namespace {

/// The same for two proposals if the operator's own columns suit both.
std::vector<std::string> layoutOf(const OptionValue& reader) {
    std::vector<std::string> layout = {textOfEntry(reader, "type")};
    for (const OptionValue& column : innerValuesOfEntry(reader, "columns")) {
        if (findEntry(column, "width") == nullptr) {
            layout.push_back(textOfEntry(column, "name"));
        }
    }
    return layout;
}

} // namespace

FileStage::FileStage(Workbench& bench)
    : bench_(bench),
      found_((new Label(TextRole::Body))->asParagraph()),
      proposal_(bench.lane(), bench.desk().notifyOfFailure()),
      search_(bench.desk().session.filesLane(), [this](const Failure&) { found_->clear(); }) {
    const auto formOf = [&bench](bool isOfColumns) {
        const auto takes = [isOfColumns](const OptionSpec& spec) { return (spec.name == "columns") == isOfColumns; };
        return column(0, {new Form(bench, {.path = readerOfNewJob(),
                                           .meaning = Meaning::Reader,
                                           .width = Form::Width::Narrow,
                                           .takes = takes}),
                          room});
    };
    found_->setObjectName("datesFound");
    QBoxLayout* forms = row(gap::large, {{formOf(false), 4}, {formOf(true), 7}});
    filled(this, column(0, {makeScrollArea(filled(new QWidget, column(12, {found_, {forms, 1}}),
                                                  {gap::large, 12, gap::large, 12}))}));
    connect(&bench.draft(), &Draft::typed, this, &FileStage::takeChoice);
    connect(&bench.draft(), &Draft::changed, this, &FileStage::findDates);
}

void FileStage::start(const Path& sample) {
    struct Start {
        PathProposal path;
        OptionValue reader;
    };
    const auto propose = [sample](Workspace& workspace, const StopFlag& stop) {
        const Path& root = workspace.folders().root;
        PathProposal path = proposePath(root, sample, today());
        path.jobName = workspace.jobFiles().freshNameLike(path.jobName);
        const TrialGround ground{.root = root,
                                 .day = {.job = path.jobName, .date = path.date.value_or(yesterday())},
                                 .files = {path.file},
                                 .stop = stop};
        OptionValue given = tableValue({{"path", textValue(path.pattern)}});
        if (path.pattern.find('*') != std::string::npos) {
            setEntry(given, "pick", textValue("all"));
        }
        return Start{.path = path, .reader = proposeReader(given, ground, workspace.jobs().catalog(), path.date)};
    };
    proposal_.ask(propose, [this](const Start& start) {
        file_ = start.path.file;
        date_ = start.path.date;
        chosen_ = {"path", "pick"};
        layout_ = layoutOf(start.reader);
        ownColumns_.clear();
        searchedPath_.reset();
        bench_.setJob(start.path.jobName, date_.value_or(yesterday()));
        bench_.draft().reset({.text = newJobText(start.reader)});
        emit proposed();
    });
}

void FileStage::takeChoice(const KeyPath& key) {
    if (!key.isWithin(readerOfNewJob())) {
        return;
    }
    const std::string name = key.first(readerOfNewJob().steps().size() + 1).key();
    if (name == "columns") {
        const OptionValue* columns = bench_.draft().find(readerOfNewJob() / name);
        ownColumns_[layout_] = columns != nullptr ? std::optional(*columns) : std::nullopt;
    } else if (chosen_.insert(name); name != "path") {
        proposeAgain();
    }
}

void FileStage::proposeAgain() {
    const OptionValue present = *bench_.draft().find(readerOfNewJob());
    OptionValue given = tableValue();
    for (const OptionValue& entry : innerValues(present)) {
        if (chosen_.contains(entry.key)) {
            setEntry(given, entry.key, entry);
        }
    }
    const auto propose = [given, file = file_, date = date_, day = JobDate{.job = bench_.job(), .date = bench_.date()}](
                             Workspace& workspace, const StopFlag& stop) {
        return proposeReader(given, {.root = workspace.folders().root, .day = day, .files = {file}, .stop = stop},
                             workspace.jobs().catalog(), date);
    };
    proposal_.ask(propose, [this](OptionValue reader) {
        const OptionValue now = *bench_.draft().find(readerOfNewJob());
        layout_ = layoutOf(reader);
        if (const std::optional<OptionValue>& own = ownColumns_[layout_]) {
            setEntry(reader, "columns", *own);
        }
        for (const std::string& key : chosen_) {
            const OptionValue* value = findEntry(now, key);
            // Columns of one name can be told apart only by their position.
            if (key != "header" &&
                !(key == "skip_top" && textOfEntry(reader, "header") != textOfEntry(now, "header"))) {
                value != nullptr ? setEntry(reader, key, *value) : removeEntry(reader, key);
            }
        }
        bench_.draft().amend(
            [&reader](JobDraft& draft) { draft.edit([&reader](TomlText& job) { replaceReader(job, reader); }); });
        emit proposed();
    });
}

void FileStage::findDates() {
    const OptionValue* reader = bench_.draft().find(readerOfNewJob());
    const std::string path = reader != nullptr ? textOfEntry(*reader, "path") : "";
    if (std::exchange(searchedPath_, path) == path) {
        return;
    }
    dates_.clear();
    const auto search = [path, job = bench_.job()](Workspace& workspace, const StopFlag&) {
        const PathTemplate pattern({.text = path, .place = {}}, {}, PathTemplate::Wildcard::InFileName);
        return pattern.namesTheDate() ? std::optional(datesWithFiles(pattern, workspace.folders().root, job))
                                      : std::nullopt;
    };
    search_.ask(search, [this, path](const std::optional<std::set<Date>>& dates) {
        if (!dates) {
            found_->setText(tr(
                "No date in digits was found in the file’s name, so each day’s file is expected under the same name."));
            return;
        }
        dates_.assign(dates->begin(), dates->end());
        const QString stretches = Words::stretches(dates_);
        constexpr qsizetype longest = 110;
        found_->setText(dates_.empty()
                            ? tr("No file has such a name.")
                            : tr("Found files for %1: %2")
                                  .arg(Words::dates(std::ssize(dates_)),
                                       stretches.size() <= longest
                                           ? stretches
                                           : tr("%1, with gaps")
                                                 .arg(Words::range({.first = dates_.front(), .last = dates_.back()}))));
        if (path.find('*') != std::string::npos) {
            found_->setText(
                tr("%1. A date can have several. If a later one corrects an earlier one, choose to read only the last.")
                    .arg(found_->text()));
        }
    });
}

} // namespace batchdesk::ui
