#pragma once

#include "engine/alerts/destination.h"

namespace batchdesk {

/// How long what runs leave is kept. Nothing means for ever.
struct Retention {
    static constexpr int64_t mostDays = 36'600;

    std::optional<std::chrono::days> logs{};
    std::optional<std::chrono::days> skippedText{};

    [[nodiscard]] bool keepsAll() const { return !logs && !skippedText; }
};

/// What holds for all of a workspace's jobs: its settings.toml.
struct Settings {
    static constexpr std::string_view fileName = "settings.toml";

    std::optional<MailServer> mail{};
    /// Those who hear of every job, and what of.
    std::vector<Destination> destinations{};
    std::set<Event> events = {Event::Missing, Event::Failed, Event::Changed, Event::Late};
    Retention retention{};
    /// The names of those that it uses.
    std::vector<std::string> secrets{};

    static const OptionSpecs& options();
    /// Its keys, as a chapter of Markdown.
    static std::string reference();
    /// Throws OptionError.
    static Settings from(const OptionValue& document, const Path& root);
    /// Empty if there is no file. Throws UsageError.
    static std::string textIn(const Path& root);
    /// Throws UsageError, whose text starts with the file and the line.
    static Settings load(const Path& root);

    /// Throws what Destination::send() does.
    void send(const Destination& destination, const Message& message, const Scope& scope) const;
    /// Returns why it failed; empty if it did not.
    [[nodiscard]] std::string sendTest(const Destination& destination) const;
};

} // namespace batchdesk
