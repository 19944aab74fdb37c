#include "ui/forms/database_fields.h"

#include "engine/editing/connection_test.h"
#include "ui/forms/value_fields.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/session/background.h"

namespace batchdesk::ui {
namespace {

class DatabaseField final : public FormField {
    Q_DECLARE_TR_FUNCTIONS(DatabaseField)

public:
    explicit DatabaseField(const Key& own)
        : FormField(own),
          edit_(makeLineEdit("", {}, tr("A file such as shop.db, or postgresql://user@host/shop"))),
          test_(makeButton("testConnection", tr("Test connection"))),
          result_((new Label(TextRole::Caption))->asParagraph()) {
        QToolButton* browse = makeIconButton("browse", "folder", tr("Choose a SQLite file…"));
        setControl(edit_);
        result_->setObjectName("connection");
        filled(this, column(gap::tight, {row(gap::tight, {edit_, browse}),
                                         row(gap::small, {{test_, 0, Qt::AlignTop}, {result_, 1}})}));
        connect(edit_, &QLineEdit::textEdited, this,
                [this](const QString& text) { set(text.trimmed().toStdString()); });
        connect(edit_, &QLineEdit::editingFinished, this, [this] { edit_->setText(qt(key().text())); });
        connect(browse, &QToolButton::clicked, this,
                [this] { browseFor(key(), this, [this](const std::string& path) { set(path); }); });
        connect(test_, &QPushButton::clicked, this, &DatabaseField::test);
    }

    void showValue() override {
        if (TypedAddress::of(edit_->text().trimmed().toStdString()).withoutPassword != key().text()) {
            edit_->setText(qt(key().text()));
        }
        if (tested_ != key().bench.draft().now()) {
            result_->clear();
        }
    }

private:
    void set(const std::string& address) const {
        const KeyPath path = key().path;
        key().bench.draft().type(path, [&](JobDraft& draft) { draft.setDatabase(path.parent(), address); });
    }

    void test() {
        Workbench& bench = key().bench;
        tested_ = bench.draft().now();
        test_->setEnabled(false);
        result_->setTone(Tone::Quiet);
        result_->setText(tr("Connecting…"));
        const auto work = [draft = tested_, table = key().path.parent(), root = bench.root(),
                           day = JobDate{.job = bench.job(), .date = bench.date()}] {
            return testConnection(draft, table, root, day);
        };
        inBackground(this, work, [this](const ConnectionTest& outcome) {
            test_->setEnabled(true);
            if (tested_ == key().bench.draft().now()) {
                result_->setTone(outcome.succeeded ? Tone::Good : Tone::Bad);
                result_->setText(Words::message(outcome.text));
            }
        });
    }

    QLineEdit* edit_;
    QPushButton* test_;
    Label* result_;
    JobDraft tested_;
};

class PasswordField final : public FormField {
    Q_DECLARE_TR_FUNCTIONS(PasswordField)

public:
    explicit PasswordField(const Key& own)
        : FormField(own), edit_(makeLineEdit("", {})), state_((new Label(TextRole::Caption))->asParagraph()) {
        setControl(edit_);
        edit_->setEchoMode(QLineEdit::Password);
        state_->setObjectName("passwordState");
        QToolButton* forget = makeIconButton("forgetPassword", "close", tr("Use no password"));
        filled(this, column(gap::tight, {row(gap::tight, {edit_, forget}), state_}));
        connect(edit_, &QLineEdit::textEdited, this, [this](const QString& text) { set(text.toStdString()); });
        connect(forget, &QToolButton::clicked, this, [this] { set({}); });
    }

    void showValue() override {
        const std::optional<std::string> pending = key().bench.draft().now().pendingPassword(key().path.parent());
        const QString written = qt(key().text());
        if (edit_->text() != written && edit_->text() != qt(pending.value_or(""))) {
            edit_->setText(qt(pending.value_or("")));
        }
        const PasswordSource source = sourceOfPassword(key().text());
        const bool isPlain = source == PasswordSource::JobFile;
        edit_->setPlaceholderText(written.isEmpty() ? tr("None") : tr("Type to change it"));
        state_->setVisible(!written.isEmpty());
        state_->setTone(isPlain ? Tone::Warning : Tone::Quiet);
        if (isPlain) {
            state_->setText(tr("It is written in the job file. Type it here to move it to the keychain."));
        } else if (source == PasswordSource::Variable) {
            state_->setText(tr("It comes from a variable: %1").arg(written));
        } else {
            state_->setText(pending ? tr("It goes to the keychain when you save.")
                                    : tr("It is taken from the keychain."));
        }
    }

private:
    void set(const std::string& password) const {
        const KeyPath path = key().path;
        key().bench.draft().type(path, [&](JobDraft& draft) { draft.setPassword(path.parent(), password); });
    }

    QLineEdit* edit_;
    Label* state_;
};

} // namespace

FormField* makeDatabaseField(const Key& key) {
    return new DatabaseField(key);
}

FormField* makePasswordField(const Key& key) {
    return new PasswordField(key);
}

} // namespace batchdesk::ui
