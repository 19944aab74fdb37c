#pragma once

// Values that a job uses and nobody may see: {secret:NAME} and {env:NAME}. They are remembered for the whole process,
// so that no run's message can give away another's. Any thread may call these.

#include <string>
#include <string_view>

namespace batchdesk::secrets {

/// Fetches the keychain's entry afresh, unless the variable BATCHDESK_SECRET_NAME stands in for it. It is done before
/// a run, because the keychain answers only on the application's own thread.
void prepare(const std::string& name);

/// `reference` is "env:NAME" or "secret:NAME". Throws Fault if it has no value.
std::string reveal(std::string_view reference);

/// Adds a value that came from elsewhere, such as a password written in a job file.
void hide(const std::string& value, const std::string& shownAs);

/// `text` with each value that has been revealed or hidden replaced by its placeholder, also where it is
/// percent-encoded or escaped for JSON. A variable's value of under four bytes is left, as any number could match it.
std::string conceal(std::string text);

/// The same, but of a mistake in a file only the place is left, as its text may quote a password that is written there.
std::string concealMistake(std::string text);

/// Undoes conceal(), with each value in its plain spelling.
std::string restore(std::string text);

/// `text` without `part`, such as the host of a secret address, unless that can be seen in `shown` anyway.
std::string concealUnlessIn(const std::string& shown, const std::string& part, std::string text);

/// The variable that stands in for the keychain's entry.
std::string variableFor(std::string name);

constexpr std::string_view variablePrefix = "BATCHDESK_SECRET_";

} // namespace batchdesk::secrets
