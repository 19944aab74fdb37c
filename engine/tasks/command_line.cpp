#include "engine/tasks/command_line.h"

#include "engine/system/child_process.h"
#include "engine/system/phrase.h"

namespace batchdesk {

CommandLine::CommandLine(const Options& options, std::string_view key) : timeout_(options.duration("timeout")) {
    for (const PlacedText& word : options.texts(key)) {
        words_.emplace_back(word, options.params());
    }
    if (words_.front().parts().empty() || words_.front().has(Template::Kind::Param)) {
        options.refuse(key, phrase("must start with the program, which a param cannot choose."));
    }
}

void CommandLine::run(const Path& root, const Scope& scope, const StopFlag& stop, std::string input,
                      const std::function<void(const std::string&)>& hear) const {
    ChildCommand command{.words = {}, .folder = root, .input = std::move(input), .timeout = timeout_};
    for (const Template& word : words_) {
        command.words.push_back(word.revealed(scope));
    }
    constexpr int64_t mostLines = 10'000;
    int64_t lines = 0;
    runChild(command, stop, [&](const std::string& line) {
        if (++lines <= mostLines + 1) {
            hear(lines <= mostLines ? line : phrase("The rest of the command's output is not kept."));
        }
    });
}

} // namespace batchdesk
