#include "engine/workspace/fixer.h"

#include "engine/data/printable.h"
#include "engine/system/phrase.h"

#include <map>

namespace batchdesk {
namespace {

/// A change keeps history locked, and a run that had to wait half a minute for it would fail.
void refuseTooMany(std::span<const SkipId> ids) {
    if (ids.size() > 1'000'000) {
        throw UsageError(phrase("One change can take at most 1,000,000 lines. Choose a group, or narrow the search."));
    }
}

Fix fixOf(const SkippedLine& line, std::optional<std::string> replacement) {
    return {.line = line.record.line, .replacement = std::move(replacement), .before = line.record.before};
}

} // namespace

AuditEntry Fixer::replace(SkipId id, std::string text, const std::string& note) {
    text.erase(text.find_last_not_of("\r\n") + 1);
    const SkippedLine line = skips_.line(id);
    if (const std::optional<SkipReason> refusal = whyRefused(formOf(line), line, text)) {
        throw UsageError(
            phrase("Line %1 would be skipped again, so it was not changed. %2", line.record.line, refusal->text));
    }
    return change(AuditAction::Replace, note, [&](const Set& set) { spread(set, line, fixOf(line, text)); });
}

AuditEntry Fixer::rewrite(std::span<const SkipId> ids, const Rewrite& rule, const std::string& note) {
    openForms(ids);
    return change(
        AuditAction::Replace, note,
        [&](const Set& set) {
            for (const SkipId id : ids) {
                const SkippedLine line = skips_.line(id);
                if (std::optional<RewrittenLine> result = rewritten(line, rule); result && !result->refusal) {
                    spread(set, line, fixOf(line, std::move(result->after)));
                }
            }
        },
        rule.description());
}

RewritePreview Fixer::preview(std::span<const SkipId> ids, const Rewrite& rule, const StopFlag& stop) {
    refuseTooMany(ids);
    RewritePreview preview;
    for (auto id = ids.begin(); id != ids.end() && !stop.raised(); ++id) {
        if (std::optional<RewrittenLine> result = rewritten(skips_.line(*id), rule)) {
            if (constexpr int64_t samplesOfEach = 100;
                ++(result->refusal ? preview.refused : preview.fixed) <= samplesOfEach) {
                preview.samples.push_back(std::move(*result));
            }
        }
    }
    return preview;
}

AuditEntry Fixer::dismiss(std::span<const SkipId> ids, const std::string& note) {
    openForms(ids);
    return change(AuditAction::Dismiss, note, [&](const Set& set) {
        for (const SkipId id : ids) {
            const SkippedLine line = skips_.line(id);
            formOf(line);
            spread(set, line, fixOf(line, std::nullopt));
        }
    });
}

AuditEntry Fixer::clear(std::span<const SkipId> ids, const std::string& note) {
    refuseTooMany(ids);
    return change(AuditAction::Undo, note, [&](const Set& set) {
        for (const SkipId id : ids) {
            spread(set, skips_.line(id), std::nullopt);
        }
    });
}

AuditEntry Fixer::undo(AuditId earlier) {
    FixStore fixes = skips_.history_.fixes();
    return change(AuditAction::Undo, "", [&](const Set& set) {
        for (const FixedInput& input : fixes.inputs(skips_.run().day)) {
            for (const RecordPlace place : fixes.placesChangedBy(input, earlier)) {
                const FixState before = fixes.stateOf(input, place, earlier);
                if (const FixState now = fixes.stateOf(input, place);
                    now.fix == fixes.stateOf(input, place, earlier + 1).fix) {
                    set(skips_.line(before.fix ? before.skip : now.skip), before.fix);
                }
            }
        }
    });
}

AuditEntry Fixer::change(AuditAction action, const std::string& note, const std::function<void(const Set&)>& make,
                         const std::string& rule) {
    constexpr size_t shown = 500;
    History& history = skips_.history_;
    AuditEntry entry{
        .day = skips_.run().day, .action = action, .signature = environment_.sign(note), .run = skips_.run().id};
    history.transaction([&] {
        // Somebody else may have made fixes since the digests were read.
        skips_.sourcesOfRuns_.clear();
        skips_.sources_.clear();
        entry.id = history.audit().nextId();
        const RunId newestRun = history.newestRun();
        FixStore fixes = history.fixes();
        std::map<FixedInput*, int64_t> changed;
        make([&](const SkippedLine& line, std::optional<Fix> fix) {
            FixedInput& input = skips_.sourceOf(line).input;
            if (input.id == 0 && fix) {
                fixes.save(input, entry.day, entry.signature.at);
            }
            const FixState state{.fix = std::move(fix), .skip = line.id, .madeAfter = newestRun};
            if (!fixes.set(input, line.record.place(), state, entry.id)) {
                return;
            }
            input.run = std::max(input.run, runOf(line.id));
            ++changed[&input];
            if (entry.firstLine == 0) {
                entry.firstLine = line.record.line;
                entry.text = excerpt(state.fix.value_or(Fix{}).replacement.value_or(""), shown);
            }
        });
        // A line is one line however many steps read it.
        std::map<std::string, int64_t> linesByFile;
        for (const auto& [input, count] : changed) {
            fixes.save(*input, entry.day, entry.signature.at);
            int64_t& counted = linesByFile[input->file];
            entry.lines += std::max<int64_t>(count - counted, 0);
            counted = std::max(counted, count);
        }
        if (entry.lines > 1) {
            entry.text = excerpt(rule, shown);
        }
        if (entry.lines > 0) {
            history.audit().add(entry);
        }
    });
    return entry;
}

void Fixer::spread(const Set& set, const SkippedLine& line, const std::optional<Fix>& fix) {
    set(line, fix);
    for (const SkippedLine& twin : reach_ == Reach::EveryStep ? skips_.twinsOf(line) : std::vector<SkippedLine>()) {
        if (!fix || !fix->replacement || !whyRefused(formOf(twin), twin, *fix->replacement)) {
            set(twin, fix);
        }
    }
}

std::optional<RewrittenLine> Fixer::rewritten(SkippedLine line, const Rewrite& rule) {
    RecordForm& form = formOf(line);
    const std::optional<std::string> text = line.fix ? std::nullopt : rule.applyTo(form, line.record.raw);
    if (!text) {
        return std::nullopt;
    }
    // A subtotal can stand anywhere, and in a group nobody has looked at each line.
    line.isAtEnd = true;
    return RewrittenLine{
        .line = line.record.line, .before = line.record.raw, .after = *text, .refusal = whyRefused(form, line, *text)};
}

RecordForm& Fixer::formOf(const SkippedLine& line) {
    if (line.record.reason.text == prunedReason) {
        throw UsageError(phrase(
            "The text of this run's lines has been pruned. Make a dry run of the date, and fix the lines of that."));
    }
    std::unique_ptr<RecordForm>& form = forms_[{runOf(line.id), line.record.step, line.record.file}];
    if (!form) {
        form = skips_.openForm(line);
    }
    return *form;
}

void Fixer::openForms(std::span<const SkipId> ids) {
    refuseTooMany(ids);
    if (!ids.empty()) {
        formOf(skips_.line(ids.front()));
        formOf(skips_.line(ids.back()));
    }
}

} // namespace batchdesk
