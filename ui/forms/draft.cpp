#include "ui/forms/draft.h"

#include "ui/look/words.h"

namespace batchdesk::ui {

class Draft::Step final : public QUndoCommand {
public:
    Step(Draft& draft, JobDraft after, bool continues)
        : draft_(draft), before_(draft.now_), after_(std::move(after)), continues_(continues) {}

    [[nodiscard]] int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = static_cast<const Step*>(other);
        if (next->continues_) {
            after_ = next->after_;
        }
        return next->continues_;
    }

    void undo() override {
        draft_.endBurst();
        draft_.show(before_);
    }
    void redo() override { draft_.show(after_); }

private:
    Draft& draft_;
    JobDraft before_;
    JobDraft after_;
    bool continues_;
};

void Draft::reset(const JobDraft& draft) {
    endBurst();
    history_.clear();
    show(draft);
}

void Draft::change(const Change& change) {
    endBurst();
    apply(change, now_, false);
}

void Draft::amend(const Change& change) {
    history_.canUndo() ? void(apply(change, now_, true)) : (change(now_), show(JobDraft(now_)));
}

void Draft::type(const KeyPath& key, const Change& change) {
    Burst burst = burst_ && burst_->key == key ? *burst_ : Burst{.key = key, .base = now_};
    if (apply(change, burst.base, burst.hasStep)) {
        burst.hasStep = true;
        burst_ = std::move(burst);
        emit typed(key);
    }
}

void Draft::changeOnce(const KeyPath& key, const Change& change) {
    endBurst();
    type(key, change);
    endBurst();
}

bool Draft::apply(const Change& change, JobDraft base, bool continuesLastStep) {
    try {
        change(base);
    } catch (const UsageError& error) {
        emit refused(Words::message(error.what()));
        emit changed();
        return false;
    }
    if (base == now_) {
        return false;
    }
    history_.push(new Step(*this, std::move(base), continuesLastStep));
    return true;
}

void Draft::show(const JobDraft& draft) {
    now_ = draft;
    try {
        toml_.emplace(now_.text);
    } catch (const OptionError&) {
        toml_.reset();
    }
    emit changed();
}

} // namespace batchdesk::ui
