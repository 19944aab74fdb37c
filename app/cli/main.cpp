#include "app/cli/commands.h"
#include "engine/system/os.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[]) {
    using namespace batchdesk;
    // It gives the arguments as Unicode on every system.
    const QCoreApplication application(argc, argv);
    os::prepareConsole();
    try {
        std::vector<std::string> words;
        for (const QString& word : QCoreApplication::arguments().mid(1)) {
            words.push_back(word.toStdString());
        }
        const std::optional<cli::Arguments> arguments = cli::parseArguments(std::move(words));
        const cli::ExitCode code = arguments ? cli::execute(*arguments) : cli::Success;
        // For a run the code tells how the run went, whether or not anybody heard.
        if (!std::cout.flush() && arguments && arguments->command != cli::Command::Run) {
            throw Fault("Cannot write to standard output.");
        }
        return code;
    } catch (const UsageError& error) {
        std::cerr << error.what() << '\n';
        return cli::BadUsage;
    } catch (const WasStopped&) {
        std::cerr << "Stopped. No file was written.\n";
        return cli::Stopped;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return cli::Failed;
    }
}
