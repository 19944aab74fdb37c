#pragma once

#include <initializer_list>
#include <random>
#include <string>

namespace batchdesk::test {

/// The same seed gives the same throws on every system.
class Dice {
public:
    explicit Dice(uint64_t seed) : engine_(seed) {}

    uint64_t bits() { return engine_(); }
    size_t below(size_t limit) { return engine_() % limit; }
    bool oneIn(size_t count) { return below(count) == 0; }
    std::string oneOf(std::initializer_list<std::string_view> choices) {
        return std::string(choices.begin()[below(choices.size())]);
    }
    /// Up to `most` of the choices, joined.
    std::string several(size_t most, std::initializer_list<std::string_view> choices) {
        std::string text;
        for (size_t count = below(most + 1); count > 0; --count) {
            text += oneOf(choices);
        }
        return text;
    }

private:
    std::mt19937_64 engine_;
};

} // namespace batchdesk::test
