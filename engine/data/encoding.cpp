#include "engine/data/encoding.h"

#include <unicode/ucnv.h>

namespace batchdesk {

std::optional<Encoding> Encoding::named(const std::string& name) {
    Encoding encoding(name);
    return encoding.isUtf8() || (!name.empty() && encoding.open()) ? std::optional(std::move(encoding)) : std::nullopt;
}

bool Encoding::is(const char* other) const {
    return ucnv_compareNames(name_.c_str(), other) == 0;
}

Encoding::Converter Encoding::open() const {
    // ICU's converters of these two names lack syllables that Korean Windows writes.
    const char* name = is("euc-kr") || is("cp949") ? "windows-949" : name_.c_str();
    // With no mark it is what Windows writes. ICU's own would also put a mark before every piece that it encodes.
    name = is("utf-16") ? "UTF-16LE" : name;
    name = is("utf-32") ? "UTF-32LE" : name;
    UErrorCode status = U_ZERO_ERROR;
    return {ucnv_open(name, &status), ucnv_close};
}

Encoder::Encoder(const Encoding& encoding) : from_(Encoding().open()), to_(encoding.open()) {
    // ICU's own callbacks write a question mark, or drop characters that they take to be invisible.
    const auto leaveError = [](const void*, UConverterFromUnicodeArgs*, const UChar*, int32_t, UChar32,
                               UConverterCallbackReason, UErrorCode*) {};
    UErrorCode status = U_ZERO_ERROR;
    ucnv_setFromUCallBack(to_.get(), leaveError, nullptr, nullptr, nullptr, &status);
}

bool Encoder::append(std::string_view text, ByteBuffer& out) {
    if (text.empty()) {
        return true;
    }
    const size_t most = (text.size() + 10) * static_cast<size_t>(ucnv_getMaxCharSize(to_.get()));
    char* target = out.room(most);
    const char* source = text.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(to_.get(), from_.get(), &target, target + most, &source, source + text.size(), nullptr, nullptr,
                   nullptr, nullptr, 1, 1, &status);
    if (U_FAILURE(status) != 0) {
        return false;
    }
    out.advanceTo(target);
    return true;
}

std::optional<size_t> Encoder::sizeOf(std::string_view text) {
    scratch_.clear();
    return append(text, scratch_) ? std::optional(scratch_.size()) : std::nullopt;
}

} // namespace batchdesk
