#include "engine/readers/text_source.h"

#include "engine/system/concat.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include <algorithm>
#include <array>

namespace batchdesk {
namespace {

using Converter = std::unique_ptr<UConverter, void (*)(UConverter*)>;

bool sameEncoding(const std::string& a, const char* b) {
    return ucnv_compareNames(a.c_str(), b) == 0;
}

/// Null if there is no such encoding.
Converter openConverter(const std::string& encoding) {
    // ICU's converters of these two names lack syllables that Korean Windows writes.
    const bool korean = sameEncoding(encoding, "euc-kr") || sameEncoding(encoding, "cp949");
    UErrorCode status = U_ZERO_ERROR;
    return {ucnv_open(korean ? "windows-949" : encoding.c_str(), &status), ucnv_close};
}

class Utf8Text final : public TextSource {
public:
    Utf8Text(InputFile& file, uint64_t start) : file_(file), start_(start) {}

    size_t read(uint64_t offset, std::span<char> into) override { return file_.read(start_ + offset, into); }
    bool endsBy(uint64_t offset) override { return start_ + offset >= file_.size(); }
    uint64_t release(uint64_t offset) override { return std::min(start_ + offset, file_.size()); }

private:
    InputFile& file_;
    uint64_t start_;
};

/// Decodes from front to back, and keeps only the stretch that is still being parsed.
class DecodedText final : public TextSource {
public:
    DecodedText(InputFile& file, uint64_t start, const std::string& encoding)
        : file_(file), fileOffset_(start), from_(openConverter(encoding)), to_(openConverter("UTF-8")) {
        // Bad input becomes a lone surrogate and then the byte FF, so that its record is skipped, not garbled.
        UErrorCode status = U_ZERO_ERROR;
        ucnv_setToUCallBack(from_.get(), writeLoneSurrogate, nullptr, nullptr, nullptr, &status);
        ucnv_setSubstChars(to_.get(), "\xFF", 1, &status);
    }

    size_t read(uint64_t offset, std::span<char> into) override {
        const std::scoped_lock lock(mutex_);
        while (decodedEnd() < offset + into.size() && fileOffset_ < file_.size()) {
            decodeMore();
        }
        return offset >= decodedEnd() ? 0 : text_.copy(into.data(), into.size(), offset - textOffset_);
    }

    bool endsBy(uint64_t offset) override {
        const std::scoped_lock lock(mutex_);
        return fileOffset_ >= file_.size() && offset >= decodedEnd();
    }

    uint64_t release(uint64_t offset) override {
        const std::scoped_lock lock(mutex_);
        if (const uint64_t unused = std::min(offset, decodedEnd()) - textOffset_; unused > text_.size() / 2) {
            text_.erase(0, unused);
            textOffset_ += unused;
        }
        return fileOffset_;
    }

private:
    static constexpr size_t readSize = size_t{128} * 1024;

    static void writeLoneSurrogate(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* /*bytes*/,
                                   int32_t /*length*/, UConverterCallbackReason reason, UErrorCode* status) {
        if (reason <= UCNV_IRREGULAR) {
            constexpr UChar surrogate = 0xDC00;
            *status = U_ZERO_ERROR;
            ucnv_cbToUWriteUChars(arguments, &surrogate, 1, 0, status);
        }
    }

    [[nodiscard]] uint64_t decodedEnd() const { return textOffset_ + text_.size(); }

    void decodeMore() {
        // Reads end on multiples of the size, so that they cover whole pieces of the fingerprint.
        const size_t count = file_.read(fileOffset_, std::span(raw_).first(readSize - (fileOffset_ % readSize)));
        fileOffset_ += count;
        const char* source = raw_.data();
        UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
        while (status == U_BUFFER_OVERFLOW_ERROR) {
            status = U_ZERO_ERROR;
            char* target = decoded_.data();
            ucnv_convertEx(to_.get(), from_.get(), &target, target + decoded_.size(), &source, raw_.data() + count,
                           pivot_.data(), &pivotSource_, &pivotTarget_, pivot_.data() + pivot_.size(), 0,
                           static_cast<UBool>(fileOffset_ >= file_.size()), &status);
            text_.append(decoded_.data(), target);
        }
        if (U_FAILURE(status) != 0) {
            throw Fault(concat("Cannot decode ", file_.name(), " (", u_errorName(status), "). Check `encoding`."));
        }
    }

    InputFile& file_;
    std::mutex mutex_;
    uint64_t fileOffset_;
    Converter from_;
    Converter to_;
    std::vector<char> raw_ = std::vector<char>(readSize);
    std::vector<char> decoded_ = std::vector<char>(readSize);
    std::array<UChar, 4096> pivot_{};
    UChar* pivotSource_ = pivot_.data();
    UChar* pivotTarget_ = pivot_.data();
    std::string text_;
    uint64_t textOffset_ = 0;
};

} // namespace

std::unique_ptr<TextSource> openText(InputFile& file, const std::string& encoding) {
    std::array<char, 4> head{};
    const auto headSize = static_cast<int32_t>(file.read(0, head));
    int32_t markSize = 0;
    UErrorCode status = U_ZERO_ERROR;
    const char* marked = ucnv_detectUnicodeSignature(head.data(), headSize, &markSize, &status);
    // ICU also takes "+/v8", which can start plain text, for a mark of UTF-7.
    const bool useMark = marked != nullptr && static_cast<uint8_t>(head[0]) != '+';
    const std::string actual = useMark ? marked : encoding;
    const auto start = static_cast<uint64_t>(useMark ? markSize : 0);
    if (sameEncoding(actual, "UTF-8")) {
        return std::make_unique<Utf8Text>(file, start);
    }
    return std::make_unique<DecodedText>(file, start, actual);
}

bool isKnownEncoding(const std::string& encoding) {
    return sameEncoding(encoding, "UTF-8") || (!encoding.empty() && openConverter(encoding) != nullptr);
}

} // namespace batchdesk
