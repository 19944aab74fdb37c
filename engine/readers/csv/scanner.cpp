#include "engine/readers/csv/scanner.h"

#include "engine/readers/text/text_window.h"

#include <algorithm>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/readers/csv/scanner.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace batchdesk::csv::HWY_NAMESPACE { // NOLINT(readability-identifier-naming)
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using State = Scan::State;

constexpr uint32_t stride = 64;

/// One bit for each of 64 bytes.
struct Masks {
    uint64_t delimiters = 0;
    uint64_t quotes = 0;
    uint64_t lineFeeds = 0;
    uint64_t returns = 0;
};

/// Where the scan is and what it writes to, as a local that can stay in registers.
struct Cursor {
    uint32_t* separators;
    uint32_t* lineEnds;
    uint32_t position;
    State state;
    bool sawDoubledQuote;
};

HWY_INLINE Masks classify(const char* text, Dialect dialect) {
    const hn::CappedTag<uint8_t, stride> bytes;
    Masks masks;
    for (size_t lane = 0; lane < stride; lane += hn::Lanes(bytes)) {
        const auto loaded = hn::LoadU(bytes, reinterpret_cast<const uint8_t*>(text) + lane);
        const auto find = [&](char c) HWY_ATTR {
            uint64_t bits = 0;
            hn::StoreMaskBits(bytes, hn::Eq(loaded, hn::Set(bytes, static_cast<uint8_t>(c))),
                              reinterpret_cast<uint8_t*>(&bits));
            return bits << lane;
        };
        masks.delimiters |= find(dialect.delimiter);
        masks.quotes |= find(dialect.quote);
        masks.lineFeeds |= find('\n');
        masks.returns |= find('\r');
    }
    return masks;
}

/// Each bit becomes the parity of the bits up to it.
HWY_INLINE uint64_t runningParity(uint64_t bits) {
    for (int shift = 1; shift < 64; shift *= 2) {
        bits ^= bits << shift;
    }
    return bits;
}

/// Appends the offset of each set bit, and may write a stride's worth past them.
template <int Usual>
HWY_INLINE uint32_t* appendOffsets(uint64_t bits, uint32_t base, uint32_t* out) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    const hn::Full512<uint32_t> lanes;
#if HWY_TARGET <= HWY_AVX3_DL
    // These CPUs can gather bytes, so one step does it unless the fields are very short.
    if (const size_t count = hwy::PopCount(bits); count <= hn::MaxLanes(lanes)) [[likely]] {
        const hn::Full512<uint8_t> bytes;
        const auto places =
            hn::Compress(hn::Iota(bytes, 0), hn::LoadMaskBits(bytes, reinterpret_cast<const uint8_t*>(&bits)));
        hn::StoreU(hn::Add(hn::PromoteTo(lanes, hn::LowerHalf(hn::LowerHalf(places))), hn::Set(lanes, base)), lanes,
                   out);
        return out + count;
    }
#endif
    for (uint32_t first = 0; first < stride; first += hn::MaxLanes(lanes)) {
        const uint64_t part = (bits >> first) & 0xFFFF;
        const auto offsets = hn::Add(hn::Iota(lanes, first), hn::Set(lanes, base));
        hn::StoreU(hn::Compress(offsets, hn::LoadMaskBits(lanes, reinterpret_cast<const uint8_t*>(&part))), lanes, out);
        out += hwy::PopCount(part);
    }
    return out;
#else
    // `Usual` are written at a time whether or not there are that many, as a branch for each would be mispredicted.
    uint32_t* const end = out + hwy::PopCount(bits);
    do {
        for (int i = 0; i < Usual; ++i) {
            out[i] = base + static_cast<uint32_t>(hwy::Num0BitsBelowLS1Bit_Nonzero64(bits | (uint64_t{1} << 63)));
            bits &= bits - 1;
        }
        out += Usual;
    } while (out < end);
    return end;
#endif
}

bool startsField(const char* quote, Dialect dialect) {
    const char* before = quote - 1;
    while (dialect.isPadding(*before)) {
        --before;
    }
    return (*before == dialect.delimiter && !dialect.isEscaped(before)) || isLineEnd(*before);
}

/// The LF of a CRLF, or a quote or a delimiter that is escaped.
HWY_INLINE bool meansNothing(const char* at, Dialect dialect) {
    return (*at == '\n' && at[-1] == '\r') ||
           ((*at == dialect.quote || *at == dialect.delimiter) && dialect.isEscaped(at));
}

/// The quote rules in full, for the few bytes that the masks cannot settle.
HWY_NOINLINE Cursor scanBytes(const char* text, uint32_t limit, Dialect dialect, Cursor cursor) {
    for (; cursor.position < limit && cursor.state != State::Malformed; ++cursor.position) {
        const char* const at = text + cursor.position;
        if (meansNothing(at, dialect)) {
            continue;
        }
        if (isLineEnd(*at)) {
            *cursor.lineEnds++ = cursor.position;
        }
        if (cursor.state == State::InQuotes) {
            cursor.state = *at == dialect.quote ? State::JustClosed : State::InQuotes;
        } else if (*at == dialect.delimiter || isLineEnd(*at)) {
            *cursor.separators++ = cursor.position;
            cursor.state = State::Outside;
        } else if (cursor.state == State::Outside) {
            cursor.state = *at == dialect.quote && startsField(at, dialect) ? State::InQuotes : State::Outside;
        } else if (*at == dialect.quote && cursor.state == State::JustClosed) {
            cursor.state = State::InQuotes;
            cursor.sawDoubledQuote = true;
        } else {
            cursor.state = dialect.isPadding(*at) ? State::Closed : State::Malformed;
        }
    }
    return cursor;
}

/// Scans whole strides for as long as every quote stands right beside a separator or another quote. Without
/// `WithQuotes` it does less, and stops at the first quote.
template <bool WithQuotes>
HWY_INLINE Cursor scanStrides(const char* text, uint32_t limit, Dialect dialect, Cursor cursor) {
    const char before = (text + cursor.position)[-1];
    uint64_t afterReturn = before == '\r' ? 1 : 0;
    uint64_t afterSeparator = before == dialect.delimiter || isLineEnd(before) ? 1 : 0;
    uint64_t afterCloser = cursor.state == State::JustClosed ? 1 : 0;
    uint64_t inQuotes = cursor.state == State::InQuotes ? ~uint64_t{0} : 0;

    uint64_t doubledQuotes = 0;
    for (; cursor.position + stride <= limit; cursor.position += stride) {
        const Masks masks = classify(text + cursor.position, dialect);
        uint64_t quoted = 0;
        if (WithQuotes) {
            quoted = runningParity(masks.quotes) ^ inQuotes;
            const uint64_t separators = masks.delimiters | masks.lineFeeds | masks.returns;
            const uint64_t closers = masks.quotes & ~quoted;
            const uint64_t pastClosers = (closers << 1) | afterCloser;
            const uint64_t mayOpen = (separators << 1) | afterSeparator | pastClosers;
            if (((masks.quotes & quoted & ~mayOpen) | (pastClosers & ~(separators | masks.quotes))) != 0) {
                break;
            }
            doubledQuotes |= masks.quotes & pastClosers;
            afterSeparator = separators >> 63;
            afterCloser = closers >> 63;
            inQuotes = 0 - (quoted >> 63);
        } else if (masks.quotes != 0) {
            break;
        }
        const uint64_t lineEnds = masks.returns | (masks.lineFeeds & ~((masks.returns << 1) | afterReturn));
        afterReturn = masks.returns >> 63;
        cursor.separators =
            appendOffsets<10>((masks.delimiters | lineEnds) & ~quoted, cursor.position, cursor.separators);
        cursor.lineEnds = appendOffsets<3>(lineEnds, cursor.position, cursor.lineEnds);
    }
    cursor.sawDoubledQuote |= doubledQuotes != 0;
    cursor.state = afterCloser != 0 ? State::JustClosed : State::Outside;
    cursor.state = inQuotes != 0 ? State::InQuotes : cursor.state;
    return cursor;
}

void scanTo(const char* text, uint32_t limit, Dialect dialect, Scan& scan) {
    Cursor cursor{.separators = scan.separators.room(limit - scan.position),
                  .lineEnds = scan.lineEnds.room(limit - scan.position),
                  .position = scan.position,
                  .state = scan.state,
                  .sawDoubledQuote = scan.sawDoubledQuote};
    // The masks know nothing of escapes.
    if (cursor.state == State::Outside && dialect.escape == 0) {
        cursor = scanStrides<false>(text, limit, dialect, cursor);
    }
    while (cursor.position < limit && cursor.state != State::Malformed) {
        if (cursor.state != State::Closed && dialect.escape == 0) {
            cursor = scanStrides<true>(text, limit, dialect, cursor);
        }
        cursor = scanBytes(text, std::min(cursor.position + stride, limit), dialect, cursor);
    }
    scan.separators.advanceTo(cursor.separators);
    scan.lineEnds.advanceTo(cursor.lineEnds);
    scan.position = cursor.position;
    scan.state = cursor.state;
    scan.sawDoubledQuote = cursor.sawDoubledQuote;
}

} // namespace
} // namespace batchdesk::csv::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace batchdesk::csv {

HWY_EXPORT(scanTo);

void scanText(const char* text, uint32_t limit, Dialect dialect, Scan& scan) {
    HWY_DYNAMIC_DISPATCH(scanTo)(text, limit, dialect, scan);
}

} // namespace batchdesk::csv
#endif
