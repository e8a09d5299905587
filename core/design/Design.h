#pragma once

#include "core/board/Action.h"
#include "core/circuit/Circuit.h"
#include "core/design/AutoplayRules.h"
#include "core/design/StateMachine.h"
#include "core/model/Model.h"

#include <functional>

namespace swordsim {

/// A built design on its board, ready to be simulated. It never changes, so threads share it.
class Design {
public:
    struct Parts {
        std::string name;
        std::string sourceFolder; ///< The file names in the places of signals and instances are relative to it.
        Manifest manifest;
        BoardSpec board; ///< With the design's ports on its pins.
        Catalog catalog;
        std::shared_ptr<const circuit::Circuit> circuit;
        std::shared_ptr<const ModelLibrary> model;
    };

    /// Checks the manifest against the signals and the board. Throws Error, with the line of design.toml.
    explicit Design(Parts parts);

    const std::string& name() const { return parts_.name; }
    const std::string& sourceFolder() const { return parts_.sourceFolder; }
    const Manifest& manifest() const { return parts_.manifest; }
    const BoardSpec& board() const { return parts_.board; }
    const Catalog& catalog() const { return parts_.catalog; }
    /// The design as it was written, before it was scheduled. A variable's path is that of its signal in the catalog,
    /// if it has one. The paths of the harness, of its variables and of the top instance are empty.
    const circuit::Circuit& circuit() const { return *parts_.circuit; }
    Clock clock() const { return parts_.manifest.clock; }
    /// The levels of the board's pins, under names such as "@HS".
    const Expression::Names& pinNames() const { return pinNames_; }
    const Inspectors& inspectors() const { return inspectors_; }
    const AutoplayRules& autoplayRules() const { return autoplayRules_; }
    /// The signal of each of the manifest's machines.
    const std::vector<Expression>& machines() const { return machines_; }
    /// The manifest's machines in their order, and then those that were found.
    const std::vector<StateMachine>& stateMachines() const { return stateMachines_; }
    const std::shared_ptr<const ModelLibrary>& library() const { return parts_.model; }

    /// Parses an expression over signals, the manifest's values, and pins such as "@HS". Throws Error.
    Expression expression(std::string_view text) const;
    /// True if the expression is the design's clock, under any of its names.
    bool isClock(const Expression& expression) const;

    /// Throws Error, saying why, if the action cannot be done to this design.
    void check(const Action& action) const;
    /// True if `target` is a value or a signal that an Edit can write.
    bool canEdit(std::string_view target) const;
    /// Reads a number, or a name of the target's enum. Throws Error.
    std::int64_t parseValue(std::string_view target, std::string_view text) const;
    /// Where an Edit writes, and which bits. Throws Error.
    std::pair<Place, std::int64_t> edit(const Action& action) const;
    /// Where a switch goes when its host key is pressed: an expression over the switches. Throws Error.
    Expression switchRule(const Quoted& rule) const;

private:
    void checkControls() const;
    void checkControl(const std::string& name, bool asSwitch) const;

    Parts parts_;
    Expression::Names pinNames_;
    Inspectors inspectors_;
    std::vector<Expression> machines_;
    std::vector<StateMachine> stateMachines_;
    AutoplayRules autoplayRules_;
};

using DesignPtr = std::shared_ptr<const Design>;

} // namespace swordsim
