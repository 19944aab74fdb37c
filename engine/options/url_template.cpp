#include "engine/options/url_template.h"

#include "engine/system/escaping.h"

namespace batchdesk {
namespace {

/// Whether what comes between `before` and `after` is the start of the URL, its host or its port.
bool isInOrigin(std::string_view before, std::span<const Template::Part> after) {
    const size_t slashes = before.find("://");
    if (slashes == std::string_view::npos) {
        return true;
    }
    if (before.find_first_of("/?#", slashes + 3) != std::string_view::npos) {
        return false;
    }
    for (const Template::Part& part : after) {
        const size_t sign = part.kind == Template::Kind::Literal ? part.text.find_first_of("@/?#") : std::string::npos;
        if (sign != std::string::npos) {
            return part.text[sign] != '@';
        }
    }
    return true;
}

} // namespace

std::string revealedUrl(const Template& url, const Scope& scope,
                        const std::function<std::string(const Template::Part&)>& columnText) {
    using enum Template::Kind;
    std::string text;
    for (size_t i = 0; i < url.parts().size(); ++i) {
        const Template::Part& part = url.parts()[i];
        const std::string value = part.kind == Column ? columnText(part) : part.revealed(scope);
        const bool isData =
            part.kind != Literal && !(part.kind == Hidden && isInOrigin(text, url.parts().subspan(i + 1)));
        text += isData ? percentEncoded(value) : value;
    }
    return text;
}

} // namespace batchdesk
