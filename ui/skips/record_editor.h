#pragma once

#include "ui/parts/desk.h"

class QLineEdit;
class QPushButton;

namespace batchdesk::ui {

class FieldRow;
class IconLabel;
class Label;
class LineContext;

/// One skipped record, to be edited field by field or as a line. Each key stroke is checked as a run would check it.
class RecordEditor : public QWidget {
    Q_OBJECT

public:
    struct Record {
        SkippedLine line{};
        bool hasOtherSteps = false;
        /// Null if it cannot be fixed, and then there is a reason.
        std::shared_ptr<RecordForm> form{};
        QString whyNot{};
    };

    explicit RecordEditor(const Desk& desk);

    /// Loads it, and then gives recordShown().
    void showLine(RunId run, SkipId id);
    void clear();
    /// Loads it again, as its fix or its file may have changed.
    void refresh() { recordInquiry_.repeat(); }
    void startTyping();
    /// Whether something has been typed that would go through, and is not saved yet.
    [[nodiscard]] bool hasGoodEdit() const;
    /// Saves that, as moving on to another line or screen does.
    void saveEdit();
    void discardEdit() { setText(storedText(), false); }
    /// Null while there is none.
    [[nodiscard]] const Record* record() const { return record_ ? &*record_ : nullptr; }

signals:
    void recordShown();
    void saveWanted(batchdesk::SkipId id, const std::string& text, const std::string& note);
    void leaveWanted();
    void edited();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// Until the next line has come, keys must not change or save the one that is still on show.
    void markStale();
    void take(const Record& record);
    void setText(const std::string& text, bool isTyping);
    void sayVerdict(const SkippedLine& line, const RecordForm& form, const std::optional<SkipReason>& refusal,
                    bool isEdited);
    void say(std::string_view picture, Tone tone, const QString& text);
    void save();
    /// As history has it: the fix, or else what was skipped.
    [[nodiscard]] std::string storedText() const;

    std::optional<Record> record_;
    std::string text_;
    struct Typing {
        size_t field = 0;
        std::string before;
    };
    /// The field that the last change was made in.
    std::optional<Typing> typing_;
    /// What has been typed and would not go through yet, which is kept while other lines are looked at.
    std::map<SkipId, std::string> drafts_;
    bool startsTyping_ = false;
    bool isStale_ = false;

    Label* title_;
    IconLabel* icon_;
    Label* verdict_;
    FieldRow* fields_;
    LineContext* context_;
    QLineEdit* reason_;
    QPushButton* save_;
    QWidget* body_;
    Inquiry recordInquiry_;
    Inquiry contextInquiry_;
};

} // namespace batchdesk::ui
