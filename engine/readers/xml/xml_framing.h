#pragma once

#include "engine/readers/tree/frame.h"

#include <optional>
#include <string>

namespace batchdesk::xml {

/// Without any prefix of a namespace.
std::string_view localName(std::string_view name);

struct Tag {
    enum class Kind : uint8_t {
        Start,
        Empty,
        End,
        /// A comment, a declaration, character data, or a stray <.
        Other,
        /// The text ends inside it.
        Unfinished,
        /// The text has no more.
        None
    };

    Kind kind = Kind::None;
    size_t begin = 0;
    size_t end = 0;
    /// The local one.
    std::string_view name{};

    [[nodiscard]] bool opens() const { return kind == Kind::Start || kind == Kind::Empty; }
    [[nodiscard]] int depthChange() const { return (kind == Kind::Start ? 1 : 0) - (kind == Kind::End ? 1 : 0); }
    /// In any letter case.
    [[nodiscard]] bool isNamed(std::string_view wanted) const;
};

/// The first at or after `at`.
Tag nextTag(std::string_view text, size_t at);

struct Names {
    std::string root;
    std::string record;
};

/// Finds the next record by its tags alone. One that is not closed ends where the next starts.
DocumentFrame frameRecord(const FrameView& view, size_t at, const Names& names);

} // namespace batchdesk::xml
