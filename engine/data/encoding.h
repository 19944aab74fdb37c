#pragma once

#include "engine/data/byte_buffer.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct UConverter;

namespace batchdesk {

/// A way of writing text as bytes.
class Encoding {
public:
    using Converter = std::unique_ptr<UConverter, void (*)(UConverter*)>;

    /// UTF-8.
    Encoding() = default;
    /// By any name that ICU knows. Nothing if it knows none such.
    static std::optional<Encoding> named(const std::string& name);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool is(const char* other) const;
    [[nodiscard]] bool isUtf8() const { return is("UTF-8"); }
    [[nodiscard]] Converter open() const;

private:
    explicit Encoding(std::string name) : name_(std::move(name)) {}

    std::string name_ = "utf-8";
};

/// Turns UTF-8 into another encoding. One thread uses it at a time.
class Encoder {
public:
    explicit Encoder(const Encoding& encoding);

    /// False, with nothing added, if the encoding lacks one of the characters.
    [[nodiscard]] bool append(std::string_view text, ByteBuffer& out);
    /// In bytes. Nothing if the encoding lacks one of the characters.
    std::optional<size_t> sizeOf(std::string_view text);

private:
    Encoding::Converter from_;
    Encoding::Converter to_;
    ByteBuffer scratch_;
};

} // namespace batchdesk
