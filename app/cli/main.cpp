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
        return arguments ? cli::execute(*arguments) : cli::Success;
    } catch (const UsageError& error) {
        std::cerr << error.what() << '\n';
        return cli::BadUsage;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return cli::Failed;
    }
}
