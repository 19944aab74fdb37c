#include "engine/readers/xml/xml_framing.h"

#include "engine/readers/file/block_parser.h"
#include "engine/system/phrase.h"

#include <absl/strings/match.h>

#include <algorithm>

namespace batchdesk::xml {
namespace {

using Kind = DocumentFrame::Kind;
constexpr size_t none = std::string_view::npos;
/// How far to look for what would show that a record's own name inside it is a child and not the next record, and how
/// far past its stretch a parser goes in search of the next record.
constexpr size_t reach = size_t{64} * 1024;

bool endsName(char c) {
    return static_cast<uint8_t>(c) <= ' ' || c == '>' || c == '/' || c == '<';
}

Tag otherUpTo(std::string_view text, size_t begin, size_t from, std::string_view closer) {
    const size_t found = text.find(closer, begin + from);
    return {
        .kind = found == none ? Tag::Kind::Unfinished : Tag::Kind::Other, .begin = begin, .end = found + closer.size()};
}

/// Where the tag has its >, or where the next < shows that it has none. A declaration ends where its inner ones start.
size_t endOfTag(std::string_view text, size_t at, bool isDeclaration) {
    for (char quote = 0; at < text.size(); ++at) {
        const char c = text[at];
        if ((c == '<' && !(isDeclaration && quote != 0)) || (c == '>' && quote == 0)) {
            break;
        }
        if (c == quote) {
            quote = 0;
        } else if (quote == 0 && (c == '"' || c == '\'')) {
            quote = c;
        }
    }
    return at;
}

/// Follows the tags inside one record.
class RecordScan {
public:
    RecordScan(const FrameView& view, const Names& names, Tag start)
        : view_(view), names_(names), begin_(start.begin), tag_(start) {}

    DocumentFrame run() {
        while (own_ > 0) {
            tag_ = nextTag(view_.text, tag_.end);
            const bool isOver = tag_.kind >= Tag::Kind::Unfinished;
            if (nested_ && (isOver ? view_.reachesEnd : tag_.begin > *nested_ + reach)) {
                return unclosed(*nested_);
            }
            if (isOver) {
                return view_.standsAlone ? unclosed(view_.text.size())
                                         : DocumentFrame{.kind = view_.reachesEnd ? Kind::CutShort : Kind::NeedsMore,
                                                         .begin = begin_};
            }
            count();
            if (roots_ < 0) {
                return unclosed(nested_.value_or(tag_.begin));
            }
            if (depth_ > deepestNesting) {
                return {.kind = Kind::TooDeep, .begin = begin_};
            }
        }
        return {.kind = Kind::Record, .begin = begin_, .end = tag_.end};
    }

private:
    void count() {
        const int step = tag_.depthChange();
        depth_ += step;
        if (tag_.isNamed(names_.record)) {
            own_ += step;
            nested_ = nested_ || !tag_.opens() ? nested_ : tag_.begin;
        } else if (tag_.name == names_.root) {
            roots_ += step;
        }
    }

    [[nodiscard]] DocumentFrame unclosed(size_t end) const {
        return view_.malformed(begin_, end, phrase("The record is not valid XML: its end tag is missing."));
    }

    const FrameView& view_;
    const Names& names_;
    size_t begin_;
    Tag tag_;
    int depth_ = 1;
    /// How many elements are open that have the record's name, and the root's.
    int own_ = 1;
    int roots_ = 0;
    /// Where the record's name first opens again.
    std::optional<size_t> nested_;
};

} // namespace

std::string_view localName(std::string_view name) {
    return name.substr(name.rfind(':') + 1);
}

bool Tag::isNamed(std::string_view wanted) const {
    return name.size() == wanted.size() &&
           absl::EqualsIgnoreCase({name.data(), name.size()}, {wanted.data(), wanted.size()});
}

Tag nextTag(std::string_view text, size_t at) {
    const size_t begin = text.find('<', at);
    if (begin == none) {
        return {.begin = text.size()};
    }
    const std::string_view rest = text.substr(begin + 1);
    if (rest.starts_with('?')) {
        return otherUpTo(text, begin, 2, "?>");
    }
    const bool isDeclaration = rest.starts_with('!');
    if (isDeclaration && (rest.starts_with("!--") || rest.starts_with("![CDATA["))) {
        return otherUpTo(text, begin, 4, rest[1] == '-' ? "-->" : "]]>");
    }
    const bool isEnd = rest.starts_with('/');
    const std::string_view named = rest.substr(isEnd ? 1 : 0);
    const std::string_view name(named.begin(), std::ranges::find_if(named, endsName));
    const size_t last = endOfTag(text, begin + (isEnd ? 2 : 1) + name.size(), isDeclaration);
    if (last == text.size()) {
        return {.kind = Tag::Kind::Unfinished, .begin = begin};
    }
    const bool isWhole = text[last] == '>';
    Tag tag{.kind = Tag::Kind::Other, .begin = begin, .end = last + (isWhole ? 1 : 0)};
    if (!isDeclaration && !name.empty()) {
        tag.name = localName(name);
        tag.kind = isWhole && text[last - 1] == '/' ? Tag::Kind::Empty : Tag::Kind::Start;
        tag.kind = isEnd ? Tag::Kind::End : tag.kind;
    }
    return tag;
}

DocumentFrame frameRecord(const FrameView& view, size_t at, const Names& names) {
    // A document that is one record, or several with nothing around them, is whole after any of them.
    bool isClosed = Tag{.name = names.root}.isNamed(names.record);
    int depth = 0;
    Tag tag = nextTag(view.text, at);
    for (; tag.kind < Tag::Kind::Unfinished && depth <= deepestNesting; tag = nextTag(view.text, tag.end)) {
        const bool isRecord = tag.isNamed(names.record);
        if (tag.opens() && tag.begin >= view.stop + (isRecord ? 0 : reach)) {
            return {.kind = Kind::Stop, .begin = tag.begin};
        }
        if (isRecord && tag.kind == Tag::Kind::End) {
            return view.malformed(view.text.find_first_not_of(" \t\r\n", at), tag.end,
                                  phrase("The record is not valid XML: its start tag is missing."));
        }
        if (isRecord) {
            return tag.kind == Tag::Kind::Empty
                       ? DocumentFrame{.kind = Kind::Record, .begin = tag.begin, .end = tag.end}
                       : RecordScan(view, names, tag).run();
        }
        depth += tag.depthChange();
        isClosed = tag.kind == Tag::Kind::Other ? isClosed : tag.kind != Tag::Kind::Start && tag.name == names.root;
    }
    if (depth > deepestNesting) {
        return {.kind = Kind::TooDeep, .begin = tag.begin};
    }
    if (!view.reachesEnd) {
        return {.kind = Kind::NeedsMore, .begin = at};
    }
    if (view.standsAlone || (isClosed && tag.kind == Tag::Kind::None)) {
        return {.kind = Kind::Last, .begin = view.text.size()};
    }
    return {.kind = Kind::CutShort, .begin = std::max(at, view.text.find_last_not_of(" \t\r\n") + 1)};
}

} // namespace batchdesk::xml
