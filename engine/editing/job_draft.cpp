#include "engine/editing/job_draft.h"

#include "engine/options/template.h"
#include "engine/system/escaping.h"
#include "engine/system/keychain.h"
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
    const QString name = QString::fromStdString(address).section("://", -1).section('?', 0, 0).remove(
        QRegularExpression(R"([{}"'\\\s])"));
    return name.contains(QRegularExpression(R"(^\w)", QRegularExpression::UseUnicodePropertiesOption))
               ? name.toStdString()
               : "database" + name.toStdString();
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

void JobDraft::edit(const std::function<void(TomlText&)>& change) {
    TomlText job(text);
    change(job);
    text = job.text();
}

void JobDraft::setDatabase(const KeyPath& table, const std::string& address) {
    std::optional<std::string> password = pendingPassword(table);
    std::string shown = withoutPassword(address);
    if (shown != address) {
        const size_t colon = address.find(':', address.find("://") + 1);
        const std::string typed = address.substr(colon + 1, address.size() - shown.size() - 1);
        password = QUrl::fromPercentEncoding(QByteArray::fromStdString(typed)).toStdString();
    }
    edit([&](TomlText& job) {
        shown.empty() ? job.remove(table / "database") : job.set(table / "database", textValue(shown));
    });
    if (password) {
        setPassword(table, *password);
    }
}

void JobDraft::setPassword(const KeyPath& table, const std::string& password) {
    static const QRegularExpression placeholder(R"(\A\{(env|secret):[^{}]+\}\z)");
    edit([&](TomlText& job) {
        const OptionValue* present = job.find(table);
        const std::string secret = secretFor(present != nullptr ? textOfEntry(*present, "database") : "");
        if (password.empty()) {
            job.remove(table / "password");
        } else if (QString::fromStdString(password).contains(placeholder)) {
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

void JobDraft::storePasswords() const {
    for (const auto& [secret, password] : passwords) {
        try {
            if (text.find(placeholderOf(secret)) != std::string::npos) {
                writeToKeychain(secret, password);
            }
        } catch (const Fault& fault) {
            throw Fault(concat(fault.what(),
                               " Unlock the keychain and save again, or give the password in the variable ",
                               secrets::variableFor(secret), '.'));
        }
    }
}

} // namespace batchdesk
