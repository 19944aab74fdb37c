#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace batchdesk {

/// What a key's value stands for, beyond its type. A form chooses its control by this.
enum class Meaning : uint8_t {
    Plain,
    /// Several lines, such as SQL.
    Passage,
    InputFile,
    OutputFile,
    Folder,
    Expression,
    Column,
    Job,
    Database,
    Password,
    Cron,
    Weekdays,
    /// A reader's list of columns, and one in which each has a width.
    Columns,
    ColumnsByWidth,
    // A table, or a list of them, whose `type` names a kind.
    Reader,
    Processor,
    Writer,
    Task
};

struct Suggestion {
    std::string_view value;
    std::string_view label;
};

/// How a form shows a key. Without any of it the key is a plain field under its own name, among the rare ones.
struct OptionLook {
    std::string_view label{};
    Meaning meaning = Meaning::Plain;
    /// Shown from the start, as required keys and those that have a value are.
    bool isCommon = false;
    /// Shown while it is empty. A new writer starts with that of its output file.
    std::string_view example{};
    /// Values to offer, or the words for its choices.
    std::vector<Suggestion> suggestions{};
    /// It applies only while that key of the same table has one of these values.
    std::string_view onlyIf{};
    std::vector<std::string_view> isOneOf{};
};

} // namespace batchdesk
