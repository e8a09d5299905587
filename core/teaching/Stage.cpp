#include "core/teaching/Stage.h"

#include "core/base/Translated.h"
#include "core/engine/Simulation.h"
#include "core/schematic/Sources.h"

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
        throw Error(step.trigger->where, translated("the trigger '%1' is not among the channels", step.trigger->text));
}

int lanesOfAnalyzer(const Lesson::Step& step, const Design& design) {
    std::size_t lanes = 0;
    for (const Lesson::Probe& channel : step.channels) {
        if (channel.isDecoder) {
            const Decoder decoder = decoderNamed(channel.read, design);
            lanes += decoder.sources.size() + decoder.rows.size();
        } else {
            ++lanes;
        }
    }
    return static_cast<int>(lanes);
}

void checkGroups(const Lesson::Table& table, const std::vector<std::vector<std::int64_t>>& truth) {
    for (const Quoted& group : table.groups)
        for (std::size_t row = 0; row < truth.size(); ++row)
            if (isInGroup(group.text, row) && truth[row].front() == 0)
                throw Error(group.where, translated("the group '%1' has a 0 in it", group.text));
}

void checkSchematic(const Lesson::Schematic& wanted, const circuit::Circuit& circuit) {
    const std::optional<schematic::Sheet> sheet = schematic::sheetOf(circuit, wanted.instance.text);
    if (!sheet)
        throw Error(wanted.instance.where, translated("the design has no instance '%1'", wanted.instance.text));
    if (wanted.marks.empty())
        return;
    const schematic::Schematic drawn = schematic::draw(circuit, *sheet);
    for (const Quoted& mark : wanted.marks)
        if (schematic::marksOf(drawn, circuit, mark.text).empty())
            throw Error(mark.where, translated("'%1' is not on this schematic; give its whole path", mark.text));
}

} // namespace

Stage::Stage(const Lesson::Step& step, const DesignPtr& design)
    : script(parseScript(QString::fromStdString(step.script.text), step.script.where, *design)),
      moment(design->clock().timeOfCycle(design->clock().cyclesBefore(step.at))) {
    if (!script.claims.empty())
        throw Error(script.claims.front().where, translated("in a lesson, a claim goes into the step's 'expect' list"));
    checkAnalyzer(step, *design);
    lanes = lanesOfAnalyzer(step, *design);
    if (!step.table.inputs.empty())
        truth = tryEveryRow(step.table, design);
    checkGroups(step.table, truth);
    checkSchematic(step.schematic, design->circuit());
    if (step.code)
        code = findLines(*step.code, *design, step.bench ? step.bench->folder : QString());

    const BoardSpec& board = design->board();
    const std::vector<Manifest::Value>& values = design->manifest().values;
    for (const Quoted& name : step.highlights) {
        if (const auto value = std::ranges::find(values, name.text, &Manifest::Value::name); value != values.end())
            markedValues.push_back(static_cast<int>(value - values.begin()));
        else if (board.partWithControl(name.text) || std::ranges::count(board.parts, name.text, &PartSpec::name) != 0)
            markedParts.push_back(name.text);
        else if (std::ranges::count(design->stateMachines(), name.text, &StateMachine::title) == 0)
            throw Error(
                name.where,
                translated("'%1' is neither on the board nor among the design's values and machines", name.text));
    }
}

Decoder decoderNamed(const Quoted& title, const Design& design) {
    QStringList known;
    for (const Decoder& decoder : decodersOf(design.board(), design.manifest().baud)) {
        if (decoder.title == title.text)
            return decoder;
        known << QString::fromStdString(decoder.title);
    }
    throw Error(title.where, translated("there is no decoder '%1'; known: %2", title.text, known.join(", ")));
}

std::vector<Action> actionsOfRow(const Lesson::Table& table, std::size_t row) {
    std::vector<Action> actions;
    for (std::size_t bit = table.inputs.size(); const Lesson::Probe& input : table.inputs)
        actions.push_back({Action::Kind::Set, input.read.text, static_cast<std::int64_t>(row >> --bit & 1)});
    return actions;
}

int rowOfSwitches(const Lesson::Table& table, const BoardView& board) {
    int row = 0;
    for (const Lesson::Probe& input : table.inputs)
        row = 2 * row + (board.raised.contains(input.read.text) ? 1 : 0);
    return row;
}

bool isInGroup(const std::string& group, std::size_t row) {
    for (std::size_t bit = group.size(); const char wanted : group) {
        const char level = (row >> --bit & 1) != 0 ? '1' : '0';
        if (wanted != '-' && wanted != level)
            return false;
    }
    return true;
}

} // namespace swordsim
