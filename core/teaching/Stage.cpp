#include "core/teaching/Stage.h"

#include "core/engine/Simulation.h"

namespace swordsim {
namespace {

/// Enough for a synchronizer and some registers between the switches and the outputs.
constexpr std::int64_t settlingClocks = 1000;

Expression expressionAt(const Quoted& source, const Design& design) {
    return withLocation(source.where, [&] { return design.expression(source.text); });
}

std::vector<std::vector<std::int64_t>> tryEveryRow(const Lesson::Table& table, const DesignPtr& design) {
    for (const Lesson::Probe& input : table.inputs)
        withLocation(input.read.where, [&] { design->check({Action::Kind::Set, input.read.text}); });
    std::vector<Expression> outputs;
    for (const Lesson::Probe& output : table.outputs)
        outputs.push_back(expressionAt(output.read, *design));

    Simulation simulation(design);
    std::vector<std::vector<std::int64_t>> rows(std::size_t{1} << table.inputs.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const Action& action : actionsOfRow(table, row))
            simulation.act(action);
        simulation.runUntil(simulation.now() + design->clock().timeOfCycle(settlingClocks));
        for (const Expression& output : outputs)
            rows[row].push_back(output.evaluate(simulation.state()));
    }
    return rows;
}

void checkAnalyzer(const Lesson::Step& step, const Design& design) {
    std::vector<std::string> sources;
    for (const Lesson::Probe& channel : step.channels) {
        if (channel.isDecoder) {
            std::ranges::copy(decoderNamed(channel.read, design).sources, std::back_inserter(sources));
        } else {
            expressionAt(channel.read, design);
            sources.push_back(channel.read.text);
        }
    }
    if (step.trigger && std::ranges::count(sources, step.trigger->text) == 0)
        throw Error(step.trigger->where, "the trigger '" + step.trigger->text + "' is not among the channels");
}

} // namespace

Stage::Stage(const Lesson::Step& step, const DesignPtr& design)
    : script(parseScript(QString::fromStdString(step.script.text), step.script.where, *design)),
      moment(design->clock().timeOfCycle(design->clock().cyclesBefore(step.at))) {
    if (!script.claims.empty())
        throw Error(script.claims.front().where, "in a lesson, a claim goes into the step's 'expect' list");
    checkAnalyzer(step, *design);
    if (!step.table.inputs.empty())
        truth = tryEveryRow(step.table, design);

    const BoardSpec& board = design->board();
    const std::vector<Manifest::Value>& values = design->manifest().values;
    for (const Quoted& name : step.highlights) {
        if (const auto value = std::ranges::find(values, name.text, &Manifest::Value::name); value != values.end())
            markedValues.push_back(static_cast<int>(value - values.begin()));
        else if (board.partWithControl(name.text) || std::ranges::count(board.parts, name.text, &PartSpec::name) != 0)
            markedParts.push_back(name.text);
        else if (std::ranges::count(design->stateMachines(), name.text, &StateMachine::title) == 0)
            throw Error(name.where,
                        "'" + name.text + "' is neither on the board nor among the design's values and machines");
    }
}

Decoder decoderNamed(const Quoted& title, const Design& design) {
    std::string known;
    for (const Decoder& decoder : decodersOf(design.board(), design.manifest().baud)) {
        if (decoder.title == title.text)
            return decoder;
        known += (known.empty() ? "; known: " : ", ") + decoder.title;
    }
    throw Error(title.where, "there is no decoder '" + title.text + "'" + known);
}

std::vector<Action> actionsOfRow(const Lesson::Table& table, std::size_t row) {
    std::vector<Action> actions;
    for (std::size_t bit = table.inputs.size(); const Lesson::Probe& input : table.inputs)
        actions.push_back({Action::Kind::Set, input.read.text, static_cast<std::int64_t>(row >> --bit & 1)});
    return actions;
}

} // namespace swordsim
