#pragma once

#include "engine/options/option_look.h"
#include "engine/options/option_value.h"
#include "engine/options/scope.h"

#include <optional>
#include <span>
#include <string_view>

namespace batchdesk {

struct Catalog;

/// A Value is one text, number, date or boolean. A Duration is text such as "30s".
enum class OptionType : uint8_t {
    Text,
    Integer,
    Boolean,
    IntegerOrText,
    Value,
    Duration,
    TextOrList,
    TextList,
    ValueList,
    DatesOrText,
    NamedValues,
    Table,
    TableList
};

/// Describes one key of a job file. Checking, defaults, messages and forms all come from this.
struct OptionSpec {
    using Default = std::variant<std::monostate, std::string_view, int64_t, bool>;

    std::string_view name;
    OptionType type = OptionType::Text;
    std::string_view help;
    bool required = false;
    Default byDefault{};
    std::vector<std::string_view> choices{};
    /// Of a table, or of those in a list, unless their `type` tells.
    const std::vector<OptionSpec>& (*keys)() = nullptr;
    OptionLook look{};
};

using OptionSpecs = std::vector<OptionSpec>;

/// As a job file would spell it; empty if it has none.
std::string defaultText(const OptionSpec& spec);

struct PlacedText {
    std::string text;
    Place place;
};

/// What every table of one job file can refer to.
struct JobSetting {
    Params params{};
    /// For a kind that holds another, as a lookup holds a reader.
    const Catalog* catalog = nullptr;
};

/// A table of a job file that fits its specs. It views all that it is made from, so it lives only while the job is
/// being loaded.
class Options {
public:
    /// Throws OptionError for an unknown key, a wrong type or a missing key. `what` names the table: "a step".
    Options(const OptionValue& table, std::span<const OptionSpec> specs, std::string_view what,
            const JobSetting& setting);
    /// A table inside this one.
    [[nodiscard]] Options inner(const OptionValue& table, std::span<const OptionSpec> specs,
                                std::string_view what) const {
        return {table, specs, what, *setting_};
    }

    [[nodiscard]] const JobSetting& setting() const { return *setting_; }
    [[nodiscard]] const Params& params() const { return setting_->params; }

    [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
    /// The key's place, or the table's if the key is absent.
    [[nodiscard]] Place place(std::string_view name) const;
    /// Null if absent.
    [[nodiscard]] const OptionValue* find(std::string_view name) const;

    // An absent key gives its default.
    /// Any single value, as it would be spelt in a file.
    [[nodiscard]] std::string text(std::string_view name) const;
    [[nodiscard]] PlacedText placedText(std::string_view name) const {
        return {.text = text(name), .place = place(name)};
    }
    [[nodiscard]] Seconds duration(std::string_view name) const;
    [[nodiscard]] std::vector<std::pair<std::string, PlacedText>> namedValues(std::string_view name) const;
    [[nodiscard]] int64_t integer(std::string_view name, int64_t least, int64_t most) const;
    [[nodiscard]] bool boolean(std::string_view name) const;
    /// The position of the value among the spec's choices.
    [[nodiscard]] size_t choice(std::string_view name) const;
    [[nodiscard]] std::vector<PlacedText> texts(std::string_view name) const;
    [[nodiscard]] std::span<const OptionValue> list(std::string_view name) const;

    /// Throws OptionError: "`name` " followed by the complaint.
    [[noreturn]] void refuse(std::string_view name, std::string_view complaint) const;

private:
    [[nodiscard]] const OptionSpec& spec(std::string_view name) const;
    void check(const OptionValue& entry, std::string_view what) const;

    const OptionValue* table_;
    std::span<const OptionSpec> specs_;
    const JobSetting* setting_;
};

/// Null if `table` has no such key.
const OptionValue* findEntry(const OptionValue& table, std::string_view key);

/// Of a value that is neither a list nor a table.
std::string spellingOf(const OptionValue& value);

} // namespace batchdesk
