#pragma once

#include "engine/data/schema.h"
#include "engine/data/spelling.h"
#include "engine/options/options.h"
#include "engine/pipeline/batch.h"

#include <span>

namespace batchdesk {

constexpr size_t mostColumns = 10'000;

/// One entry of a reader's `columns`.
struct ColumnSpec {
    Field field;
    bool required = false;
    /// Its names in the input, if they are not its own.
    std::vector<std::string> from{};
    /// `if_absent = "null"`
    bool mayBeAbsent = false;
    /// `required = false` in so many words, so that it is no surprise if no record has it.
    bool isSaidOptional = false;
    /// In a fixed-width file.
    size_t width = 0;
    Spelling spelling{};

    [[nodiscard]] bool isText() const { return field.type.kind == TypeKind::Text; }
    [[nodiscard]] std::span<const std::string> namesInInput() const {
        return from.empty() ? std::span(&field.name, 1) : from;
    }
    /// "`a`" or "`a` or `b`"
    [[nodiscard]] std::string quotedNames() const;

    enum class FoundBy : uint8_t { Name, Position, Width };

    static const OptionSpecs& options();
    // Those of them that can apply.
    static const OptionSpecs& optionsByName();
    static const OptionSpecs& optionsByWidth();
    /// Empty if the reader has no `columns`. Throws OptionError.
    static std::vector<ColumnSpec> listOf(const Options& reader, FoundBy foundBy = FoundBy::Name);
};

Schema schemaOf(std::span<const ColumnSpec> columns);

/// Quotes keep the space around text, but around a number it means nothing, and nor does a no-break space.
std::string_view withoutSpace(std::string_view cell);

/// Reads a cell of any spelling into its row of `column`, or skips the row. An empty cell is null.
void readCell(std::string_view cell, const ColumnSpec& spec, Column& column, Batch& batch, Row row);

} // namespace batchdesk
