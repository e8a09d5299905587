#pragma once

#include "core/design/Design.h"

#include <QJsonValue>

#include <variant>

namespace swordsim {

/// What --probe names: an expression, a value of any width, or a whole memory.
class Probe {
public:
    /// Throws Error if the design has no such thing.
    Probe(std::string text, const Design& design);

    const std::string& text() const { return text_; }
    /// A number or a state's name. A value of more than 64 bits is a text in hex, and a memory is a list of its words.
    QJsonValue read(const StateView& state) const;
    /// The expressions that show it as waveforms: one, or one for each word of a memory. Throws Error past a limit.
    std::vector<std::string> channels(const Catalog& catalog) const;

private:
    std::string text_;
    std::variant<Expression, Place> source_;
};

QJsonValue toJson(const Reading& reading);

} // namespace swordsim
