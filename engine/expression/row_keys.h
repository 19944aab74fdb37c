#pragma once

#include "engine/data/column.h"

#include <absl/strings/string_view.h>

#include <string>

namespace batchdesk {

/// The values of some columns in each row, as one key for a hash table. Equal values of one kind and scale give equal
/// bytes.
class RowKeys {
public:
    /// `columns` outlive it.
    RowKeys(std::span<const Column> columns, std::span<const size_t> keys) {
        for (const size_t key : keys) {
            columns_.push_back(&columns[key]);
        }
        const Type type = columns_.front()->type();
        if (keys.size() == 1 && type.kind != TypeKind::Text && type.kind != TypeKind::Float && !type.wide) {
            words_ = columns_.front()->values<int64_t>().data();
        }
    }

    /// Whether word() serves, which is far smaller and quicker than bytes().
    [[nodiscard]] bool areWords() const { return words_ != nullptr; }
    [[nodiscard]] int64_t word(Row row) const { return words_[row]; }

    /// Good until the next call.
    absl::string_view bytes(Row row) {
        if (columns_.size() == 1 && columns_.front()->type().kind == TypeKind::Text) {
            const std::string_view text = columns_.front()->values<std::string_view>()[row];
            return {text.data(), text.size()};
        }
        buffer_.clear();
        for (const Column* column : columns_) {
            if (column->isNull(row)) {
                buffer_ += '\0';
            } else {
                withStorage(column->type(), [&]<class T>(T) { append(column->values<T>()[row]); });
            }
        }
        return buffer_;
    }

    [[nodiscard]] size_t width() const { return columns_.size(); }
    [[nodiscard]] size_t nullCount(Row row) const {
        size_t count = 0;
        for (const Column* column : columns_) {
            count += static_cast<size_t>(column->isNull(row));
        }
        return count;
    }

private:
    /// Each value follows its width, and so cannot run into the next.
    void append(auto number) {
        buffer_ += static_cast<char>(sizeof number);
        buffer_.append(reinterpret_cast<const char*>(&number), sizeof number);
    }
    void append(Wide number) {
        if (number != static_cast<int64_t>(number)) {
            append(static_cast<int8_t>(0));
            append(absl::Int128High64(number));
        }
        append(static_cast<int64_t>(number));
    }
    void append(std::string_view text) {
        append(static_cast<uint32_t>(text.size()));
        buffer_ += text;
    }

    std::vector<const Column*> columns_;
    const int64_t* words_ = nullptr;
    std::string buffer_;
};

} // namespace batchdesk
