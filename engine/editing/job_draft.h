#pragma once

#include "engine/pipeline/catalog.h"
#include "engine/system/stop_flag.h"
#include "engine/toml/text.h"

namespace batchdesk {

/// The address of a database, as somebody has typed it so far.
struct TypedAddress {
    std::string withoutPassword;
    std::optional<std::string> password{};

    static TypedAddress of(const std::string& typed);
};

/// Where a job's `password` comes from.
enum class PasswordSource : uint8_t { None, JobFile, Keychain, Variable };
PasswordSource sourceOfPassword(const std::string& written);

/// A job, or a workspace's settings, being edited. A password that is typed into it never enters its text, which only
/// names a secret. Changes throw UsageError, also while the text is not TOML.
struct JobDraft {
    std::string text;
    /// What is still to go to the keychain, by the secret's name.
    std::map<std::string, std::string> passwords{};

    void edit(const std::function<void(TomlText&)>& change);

    // `table` is one that has the keys `database` and `password`.
    /// A password in the address is taken out of it.
    void setDatabase(const KeyPath& table, const std::string& address);
    /// One that is a placeholder stays in the text.
    void setPassword(const KeyPath& table, const std::string& password);
    /// Nothing unless the table's password is one of `passwords`.
    [[nodiscard]] std::optional<std::string> pendingPassword(const KeyPath& table) const;

    /// With the passwords in it, for trying it out. Throws OptionError.
    [[nodiscard]] OptionValue revealed() const;
    /// Those that the text still names. Returns why it could not, if it could not.
    [[nodiscard]] std::string storePasswords() const;

    bool operator==(const JobDraft&) const = default;
};

} // namespace batchdesk
