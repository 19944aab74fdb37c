#include "engine/editing/job_draft.h"

#include "engine/options/template.h"
#include "engine/system/keychain.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"
#include "engine/toml/document.h"
#include "engine/toml/values.h"

#include <QRegularExpression>
#include <QUrl>

namespace batchdesk {
namespace {

std::string placeholderOf(const std::string& secret) {
    return concat("{secret:", secret, '}');
}

/// user@host/shop, so that the jobs which share an account share its secret, and no others do.
std::string secretFor(const std::string& address) {
    const QString name = QString::fromStdString(address).section("://", -1).remove(QRegularExpression(R"([{}"'\\\s])"));
    return name.contains(QRegularExpression(R"(^\w)", QRegularExpression::UseUnicodePropertiesOption))
               ? name.toStdString()
               : "database" + name.toStdString();
}

std::string accountOf(const OptionValue& table) {
    return findEntry(table, "server") != nullptr ? concat(textOfEntry(table, "user"), '@', textOfEntry(table, "server"))
                                                 : textOfEntry(table, "database");
}

void reveal(OptionValue& value, const std::map<std::string, std::string>& passwords) {
    if (auto* table = std::get_if<OptionValue::Table>(&value.content)) {
        std::ranges::for_each(table->entries, [&](OptionValue& entry) { reveal(entry, passwords); });
    } else if (auto* list = std::get_if<OptionValue::List>(&value.content)) {
        std::ranges::for_each(list->items, [&](OptionValue& item) { reveal(item, passwords); });
    }
    for (const auto& [secret, password] : passwords) {
        if (value.key == "password" && areEqual(value, textValue(placeholderOf(secret)))) {
            value.content = Template::literal(password, Template::Style::Loose);
        }
    }
}

} // namespace

TypedAddress TypedAddress::of(const std::string& typed) {
    // A placeholder has a colon of its own. People leave any sign in a password unescaped, and @ in a user's name.
    static const QRegularExpression afterUser(R"(^\w+://(?:\{[^{}]*\}|[^/:{\[?])*+(:(?!\d+/[^@]*\?\w+=)(.*))@)");
    static const QRegularExpression unfinished(R"(^\w+://(?:\{[^{}]*\}|[^/:{\[?@])*+(:(?!\d*(?:[,?]|$))([^/]*))$)");
    static const QRegularExpression inQuery(R"(^\w+://.*?(?|([?&]password=([^&]*))$|[?&](password=([^&]*)&)))");
    QString address = QString::fromStdString(typed);
    std::optional<std::string> password;
    for (const QRegularExpression* place : {&inQuery, &afterUser, &unfinished}) {
        const QRegularExpressionMatch match = place->match(address);
        if (match.hasMatch() && !match.captured(2).contains(QRegularExpression(R"(^\{(env|secret):)"))) {
            password = QUrl::fromPercentEncoding(match.captured(2).toUtf8()).toStdString();
            address.remove(match.capturedStart(1), match.capturedLength(1));
        }
    }
    return {.withoutPassword = address.toStdString(), .password = password};
}

PasswordSource sourceOfPassword(const std::string& written) {
    static const QRegularExpression placeholder(R"(\A\{(env|secret):[^{}]+\}\z)");
    if (const QRegularExpressionMatch match = placeholder.match(QString::fromStdString(written)); match.hasMatch()) {
        return match.captured(1) == "env" ? PasswordSource::Variable : PasswordSource::Keychain;
    }
    return written.empty() ? PasswordSource::None : PasswordSource::JobFile;
}

void JobDraft::edit(const std::function<void(TomlText&)>& change) {
    TomlText job(text);
    change(job);
    text = job.text();
}

void JobDraft::setDatabase(const KeyPath& table, const std::string& address) {
    const TypedAddress typed = TypedAddress::of(address);
    const std::string& shown = typed.withoutPassword;
    const std::optional<std::string> password = typed.password ? typed.password : pendingPassword(table);
    edit([&](TomlText& job) {
        shown.empty() ? job.remove(table / "database") : job.set(table / "database", textValue(shown));
    });
    if (password) {
        setPassword(table, *password);
    }
}

void JobDraft::setPassword(const KeyPath& table, const std::string& password) {
    edit([&](TomlText& job) {
        const OptionValue* present = job.find(table);
        const std::string secret = secretFor(present != nullptr ? accountOf(*present) : "");
        if (password.empty()) {
            job.remove(table / "password");
        } else if (sourceOfPassword(password) != PasswordSource::JobFile) {
            job.set(table / "password", textValue(password));
        } else {
            job.set(table / "password", textValue(placeholderOf(secret)));
            passwords[secret] = password;
        }
    });
    std::erase_if(passwords,
                  [this](const auto& entry) { return text.find(placeholderOf(entry.first)) == std::string::npos; });
}

std::optional<std::string> JobDraft::pendingPassword(const KeyPath& table) const {
    for (const auto& [secret, password] : passwords) {
        const TomlText job(text);
        if (const OptionValue* named = job.find(table / "password");
            named != nullptr && areEqual(*named, textValue(placeholderOf(secret)))) {
            return password;
        }
    }
    return std::nullopt;
}

OptionValue JobDraft::revealed() const {
    OptionValue document = parseToml(text);
    reveal(document, passwords);
    return document;
}

std::string JobDraft::storePasswords() const {
    for (const auto& [secret, password] : passwords) {
        try {
            if (text.find(placeholderOf(secret)) != std::string::npos) {
                writeToKeychain(secret, password);
            }
        } catch (const Fault& fault) {
            return phrase("%1 Unlock the keychain and give the password again, or put it in the variable %2.",
                          fault.what(), secrets::variableFor(secret));
        }
    }
    return {};
}

} // namespace batchdesk
