#pragma once

#include <map>
#include <string>

namespace batchdesk::test {

/// `extension` is gz, zst or zip. Only a zip file takes more than one file.
std::string packed(std::string_view extension, const std::map<std::string, std::string>& files);

/// By name.
std::map<std::string, std::string> unzipped(const std::string& bytes);

/// From UTF-8. Throws if the encoding lacks a character.
std::string encodedIn(const std::string& encoding, std::string_view text);

} // namespace batchdesk::test
