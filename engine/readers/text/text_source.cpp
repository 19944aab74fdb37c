#include "engine/readers/text/text_source.h"

#include "engine/readers/text/byte_stream.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <QRegularExpression>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include <array>
#include <mutex>
#include <vector>

namespace batchdesk {
namespace {

class Utf8File final : public TextSource {
public:
    Utf8File(InputFile& file, uint64_t start) : file_(file), start_(start) {}

    size_t read(uint64_t offset, std::span<char> into) override { return file_.read(start_ + offset, into); }
    std::optional<uint64_t> sizeUpTo(uint64_t most) override {
        return file_.size() - start_ <= most ? std::optional(file_.size() - start_) : std::nullopt;
    }
    uint64_t release(uint64_t offset) override { return std::min(start_ + offset, file_.size()); }

private:
    InputFile& file_;
    uint64_t start_;
};

class Decoder {
public:
    explicit Decoder(const Encoding& encoding) : from_(encoding.open()), to_(Encoding().open()) {
        // Bad input becomes a lone surrogate and then the byte FF, so that its record is skipped, not garbled.
        UErrorCode status = U_ZERO_ERROR;
        ucnv_setToUCallBack(from_.get(), writeLoneSurrogate, nullptr, nullptr, nullptr, &status);
        ucnv_setSubstChars(to_.get(), "\xFF", 1, &status);
    }

    void append(std::string_view bytes, bool areLast, std::string& text) {
        const char* source = bytes.data();
        UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
        while (status == U_BUFFER_OVERFLOW_ERROR) {
            status = U_ZERO_ERROR;
            char* target = decoded_.data();
            ucnv_convertEx(to_.get(), from_.get(), &target, target + decoded_.size(), &source,
                           bytes.data() + bytes.size(), pivot_.data(), &pivotSource_, &pivotTarget_,
                           pivot_.data() + pivot_.size(), 0, static_cast<UBool>(areLast), &status);
            text.append(decoded_.data(), target);
        }
        if (U_FAILURE(status) != 0) {
            throw Fault(phrase("Cannot decode the input (%1). Check `encoding`.", u_errorName(status)));
        }
    }

private:
    static void writeLoneSurrogate(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* /*bytes*/,
                                   int32_t /*length*/, UConverterCallbackReason reason, UErrorCode* status) {
        if (reason <= UCNV_IRREGULAR) {
            constexpr UChar surrogate = 0xDC00;
            *status = U_ZERO_ERROR;
            ucnv_cbToUWriteUChars(arguments, &surrogate, 1, 0, status);
        }
    }

    Encoding::Converter from_;
    Encoding::Converter to_;
    std::vector<char> decoded_ = std::vector<char>(InputFile::wholePieces);
    std::array<UChar, 4096> pivot_{};
    UChar* pivotSource_ = pivot_.data();
    UChar* pivotTarget_ = pivot_.data();
};

/// Unpacks and decodes from front to back, and keeps only the stretch that is still being parsed.
class StreamedText final : public TextSource {
public:
    StreamedText(std::unique_ptr<ByteStream> bytes, size_t markSize, const Encoding& encoding)
        : bytes_(std::move(bytes)),
          markLeft_(markSize),
          decoder_(encoding.isUtf8() ? nullptr : std::make_unique<Decoder>(encoding)) {}

    size_t read(uint64_t offset, std::span<char> into) override {
        const std::scoped_lock lock(mutex_);
        reach(offset + into.size());
        return offset < textOffset_ || offset >= end() ? 0 : text_.copy(into.data(), into.size(), offset - textOffset_);
    }

    std::optional<uint64_t> sizeUpTo(uint64_t most) override {
        const std::scoped_lock lock(mutex_);
        reach(most + 1);
        return end() <= most ? std::optional(end()) : std::nullopt;
    }

    uint64_t release(uint64_t offset) override {
        const std::scoped_lock lock(mutex_);
        if (const uint64_t unused = std::clamp(offset, textOffset_, end()) - textOffset_; unused > text_.size() / 2) {
            text_.erase(0, unused);
            textOffset_ += unused;
        }
        return bytes_->position();
    }

private:
    [[nodiscard]] uint64_t end() const { return textOffset_ + text_.size(); }

    void reach(uint64_t offset) {
        if (failure_) {
            std::rethrow_exception(failure_); // Another thread must not take a damaged stream for one that has ended.
        }
        try {
            while (end() < offset && !hasEnded_) {
                readMore();
            }
        } catch (const std::exception&) {
            failure_ = std::current_exception();
            throw;
        }
    }

    void readMore() {
        std::string_view bytes(buffer_.data(), bytes_->read(buffer_));
        hasEnded_ = bytes.empty();
        const size_t mark = std::min(markLeft_, bytes.size());
        bytes.remove_prefix(mark);
        markLeft_ -= mark;
        decoder_ ? decoder_->append(bytes, hasEnded_, text_) : void(text_.append(bytes));
    }

    std::mutex mutex_;
    std::unique_ptr<ByteStream> bytes_;
    size_t markLeft_;
    std::unique_ptr<Decoder> decoder_;
    std::vector<char> buffer_ = std::vector<char>(InputFile::wholePieces);
    bool hasEnded_ = false;
    std::exception_ptr failure_;
    std::string text_;
    uint64_t textOffset_ = 0;
};

std::string headOf(InputFile& file) {
    std::string head(128, '\0');
    const std::unique_ptr<ByteStream> bytes = openBytes(file);
    size_t size = 0;
    for (size_t count = 1; count > 0 && size < head.size(); size += count) {
        count = bytes->read(std::span(head).subspan(size));
    }
    return head.substr(0, size);
}

Encoding declaredIn(std::string_view head) {
    static const QRegularExpression declaration(R"(^<\?xml[^>]*encoding\s*=\s*["'](?!utf-?(?:16|32))([\w.:-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    return Encoding::named(
               head.starts_with("<?") ? declaration.match(QString::fromLatin1(head)).captured(1).toStdString() : "")
        .value_or(Encoding());
}

} // namespace

OpenedText openText(InputFile& file, const std::optional<Encoding>& encoding) {
    const std::string head = headOf(file);
    int32_t markSize = 0;
    UErrorCode status = U_ZERO_ERROR;
    // ICU also takes "+/v8", which can start plain text, for a mark of UTF-7.
    const char* marked =
        head.starts_with('+')
            ? nullptr
            : ucnv_detectUnicodeSignature(head.data(), static_cast<int32_t>(head.size()), &markSize, &status);
    const Encoding actual =
        Encoding::named(marked != nullptr ? marked : "").value_or(encoding ? *encoding : declaredIn(head));
    const auto start = static_cast<size_t>(markSize);
    if (actual.isUtf8() && !isCompressed(file.name())) {
        return {.text = std::make_unique<Utf8File>(file, start), .encoding = actual};
    }
    return {.text = std::make_unique<StreamedText>(openBytes(file), start, actual), .encoding = actual};
}

std::string readText(TextSource& text, uint64_t offset, size_t count) {
    std::string result(count, '\0');
    result.resize(text.read(offset, result));
    return result;
}

} // namespace batchdesk
