#include "core/base/Translated.h"
#include "core/circuit/ExprText.h"
#include "core/schematic/Folding.h"
#include "core/schematic/LogicSymbols.h"
#include "core/schematic/Steps.h"
#include "core/schematic/Tidy.h"

namespace swordsim::schematic {
namespace {

using circuit::BitRanges;
using circuit::Word;

constexpr std::size_t mostPinsOfBox = 40;
constexpr std::size_t mostPartsOfPin = 2;
constexpr std::size_t mostPiecesOfPort = 16;
constexpr std::size_t mostNamesInCaption = 2;

std::vector<Piece> piecesOf(const WordBits& bits) {
    std::vector<Piece> pieces;
    for (const auto& [word, ranges] : bits)
        for (const auto& [from, to] : ranges.ranges())
            pieces.push_back({word, static_cast<int>(from), static_cast<int>(to - from)});
    return pieces;
}

class SheetMaker {
public:
    SheetMaker(const circuit::Circuit& circuit, Schematic& schematic)
        : circuit_(circuit), schematic_(schematic), instance_(schematic.sheet.instance), drivers_(circuit, instance_),
          folding_(circuit, drivers_, schematic.sheet), nets_(schematic, circuit),
          logic_(schematic, nets_, circuit, drivers_) {}

    // Every net is declared before any is read, since signals are used above the line that drives them.
    void make() {
        for (int index = 0; index < std::ssize(drivers_.all); ++index)
            for (const auto& entry : drivers_.all[index].reads)
                readers_[entry.first].push_back(index);
        std::map<int, std::vector<int>> netsOfDriver;
        for (const int driver : folding_.drawn)
            netsOfDriver[driver] = declare(drivers_.all[driver].drives);
        std::vector<std::vector<int>> netsOfBox;
        for (const Folding::Box& box : folding_.boxes)
            netsOfBox.push_back(declare(outputsOf(box)));
        for (const int driver : folding_.drawn)
            if (drivers_.all[driver].kind == Driver::Kind::Memory)
                logic_.memoryOf(drivers_.all[driver].drives.front().word.variable);
        addInputPorts();

        for (const int driver : folding_.drawn)
            addDriver(drivers_.all[driver], netsOfDriver[driver]);
        for (std::size_t box = 0; box < netsOfBox.size(); ++box)
            addBox(folding_.boxes[box], netsOfBox[box]);
        addOutputPorts();
        // These come last, so that a memory's outputs keep the order of their addresses.
        for (const int driver : folding_.drawn)
            if (const Driver& memory = drivers_.all[driver]; memory.kind == Driver::Kind::Memory)
                addWholeArray(memory, netsOfDriver[driver].front());
        nets_.finish();
    }

private:
    std::string nameOf(const Piece& piece) const { return schematic::nameOf(piece, circuit_, instance_); }

    std::vector<int> declare(const std::vector<Piece>& pieces) {
        std::vector<int> nets;
        for (const Piece& piece : pieces) {
            nets.push_back(nets_.declare(piece));
            driven_[piece.word].push_back(piece);
        }
        return nets;
    }

    /// True if the word is an output, or is read by a driver that is not in the sorted list `inside`.
    bool isUsedOutside(const Word& word, const std::vector<int>& inside) {
        return drivers_.isOutput(word.variable) || std::ranges::any_of(readers_[word], [&](int reader) {
                   return !std::ranges::binary_search(inside, reader);
               });
    }

    WordBits drivenBy(const std::vector<int>& drivers) const {
        WordBits bits;
        for (const int driver : drivers)
            for (const Piece& piece : drivers_.all[driver].drives)
                bits[piece.word].add(piece.lsb, piece.lsb + piece.width);
        return bits;
    }

    std::vector<Piece> outputsOf(const Folding::Box& box) {
        const WordBits all = drivenBy(box.drivers);
        WordBits used = all;
        std::erase_if(used, [&](const auto& entry) { return !isUsedOutside(entry.first, box.drivers); });
        return piecesOf(used.empty() ? all : used);
    }

    void addInputPorts() {
        for (const circuit::Instance::Port& port : circuit_.instances[instance_].ports) {
            const circuit::Variable& variable = circuit_.variables[port.variable];
            if (schematic_.sheet.drivers.empty() && port.direction == PortDirection::Input && !variable.isArray())
                nets_.tapsOf({{port.variable}, 0, variable.width});
        }
    }

    void addOutputPorts() {
        std::vector<Word> words;
        for (const int variable : drivers_.outputs)
            for (auto word = driven_.lower_bound({variable}); word != driven_.end() && word->first.variable == variable;
                 ++word)
                words.push_back(word->first);
        const std::vector<int>& scope = schematic_.sheet.drivers;
        for (const auto& entry : driven_)
            if (!scope.empty() && !drivers_.isOutput(entry.first.variable) && isUsedOutside(entry.first, scope))
                words.push_back(entry.first);
        for (const Word& word : words) {
            std::vector<Piece> pieces = driven_[word];
            if (pieces.size() > mostPiecesOfPort)
                pieces = {{word, 0, circuit_.variables[word.variable].width}};
            std::ranges::sort(pieces, {}, &Piece::lsb);
            for (const Piece& piece : pieces) {
                const Tap tap = logic_.tapOf(piece);
                nets_.addSymbol({.kind = Symbol::Kind::Output,
                                 .text = nameOf(piece),
                                 .inputs = {{tap}},
                                 .where = circuit_.variables[word.variable].declared,
                                 .variables = {word.variable}});
            }
        }
    }

    void addDriver(const Driver& driver, const std::vector<int>& nets) {
        if (driver.kind == Driver::Kind::Instance) {
            addInstance(driver, nets);
        } else if (driver.kind != Driver::Kind::Memory) {
            logic_.addDriver(driver, nets.front());
        } else if (!driver.isOpaque) {
            logic_.addWritePorts(driver);
        } else {
            const std::vector<Pin> pins = namedInputs({static_cast<int>(&driver - drivers_.all.data())});
            std::vector<Pin>& inputs = schematic_.symbols[logic_.memoryOf(driver.drives.front().word.variable)].inputs;
            inputs.insert(inputs.end(), pins.begin(), pins.end());
        }
    }

    void addWholeArray(const Driver& memory, int net) {
        const auto takesIt = [net](const Symbol& symbol) {
            return std::ranges::any_of(symbol.inputs, [net](const Pin& pin) { return pin.tap.net == net; });
        };
        if (std::ranges::any_of(schematic_.symbols, takesIt))
            nets_.addOutput(logic_.memoryOf(memory.drives.front().word.variable), net, "[*]");
    }

    void addInstance(const Driver& driver, const std::vector<int>& nets) {
        const circuit::Instance& child = circuit_.instances[driver.child];
        Symbol symbol{.kind = Symbol::Kind::Instance, .text = child.module, .where = child.where};
        symbol.opens = sheetOf(circuit_, driver.child);
        symbol.caption = symbol.opens->title;
        for (const circuit::Instance::Port& port : child.ports) {
            if (port.direction == PortDirection::Output)
                continue;
            const circuit::Variable& variable = circuit_.variables[port.variable];
            const Word word{variable.isArray() && variable.aliasOf >= 0 ? variable.aliasOf : port.variable};
            // An input that is left open reads 0.
            symbol.inputs.push_back({driver.reads.contains(word) ? logic_.tapOf({word, 0, variable.width})
                                                                 : tapOfConstant(circuit::constant(variable.width, 0)),
                                     port.name});
        }
        for (std::size_t index = 0; index < nets.size(); ++index)
            symbol.outputs.push_back(
                {schematic_.wholeOf(nets[index]), schematic::nameOf(driver.drives[index], circuit_, driver.child)});
        nets_.addSymbol(std::move(symbol));
    }

    /// A pin for each signal that the drivers read and do not drive themselves.
    std::vector<Pin> namedInputs(const std::vector<int>& drivers) {
        WordBits read;
        std::set<Word> clocks;
        for (const int index : drivers) {
            const Driver& driver = drivers_.all[index];
            for (const auto& [word, bits] : driver.reads)
                read[word].add(bits);
            if (driver.block < 0)
                continue;
            // A clock is an edge that the block does not also test.
            const circuit::Block& block = circuit_.blocks[driver.block];
            for (const circuit::Trigger& trigger : block.triggers)
                if (trigger.signal->op == circuit::Op::Read && !testsAtStart(block, trigger.signal->variable))
                    clocks.insert({trigger.signal->variable});
        }
        // One pin for a whole word is easier to read than many for its parts.
        for (auto& [word, bits] : read)
            if (bits.ranges().size() > mostPartsOfPin)
                bits.add(0, circuit_.variables[word.variable].width);
        for (const auto& [word, bits] : drivenBy(drivers))
            read[word] = read[word].without(bits);
        std::vector<Pin> pins;
        for (const Piece& piece : piecesOf(read))
            if (pins.size() < mostPinsOfBox)
                pins.push_back({logic_.tapOf(piece), nameOf(piece),
                                clocks.contains(piece.word) ? Pin::Role::Clock : Pin::Role::Data});
        return pins;
    }

    static bool testsAtStart(const circuit::Block& block, int variable) {
        const auto isIt = [variable](const circuit::Expr& node) { return node.variable == variable; };
        return std::ranges::any_of(block.body.front().branches, [&](const circuit::Branch& branch) {
            return branch.condition && circuit::anyNode(branch.condition, isIt);
        });
    }

    void addBox(const Folding::Box& box, const std::vector<int>& nets) {
        Symbol symbol{.kind = Symbol::Kind::Folded,
                      .text = box.text,
                      .inputs = namedInputs(box.drivers),
                      .where = drivers_.all[box.drivers.front()].where};
        for (const int net : nets)
            if (symbol.outputs.size() < mostPinsOfBox)
                symbol.outputs.push_back({schematic_.wholeOf(net), nameOf(schematic_.nets[net].carries.front())});
        for (std::size_t index = 0; index < std::min(nets.size(), mostNamesInCaption); ++index)
            symbol.caption += (index == 0 ? "" : ", ") + symbol.outputs[index].name;
        if (nets.size() > mostNamesInCaption)
            symbol.caption += ", …";
        if (symbol.inputs.size() == mostPinsOfBox || nets.size() > mostPinsOfBox)
            symbol.text = translated("%1 (first %2 pins)", symbol.text, mostPinsOfBox);
        for (const auto& entry : drivenBy(box.drivers))
            symbol.variables.push_back(entry.first.variable);
        if (box.opens)
            symbol.opens = Sheet{instance_, box.drivers, symbol.caption};
        nets_.addSymbol(std::move(symbol));
    }

    const circuit::Circuit& circuit_;
    Schematic& schematic_;
    int instance_;
    Drivers drivers_;
    Folding folding_;
    NetTable nets_;
    LogicSymbols logic_;
    std::map<Word, std::vector<int>> readers_;
    std::map<Word, std::vector<Piece>> driven_;
};

} // namespace

Schematic makeSymbols(const circuit::Circuit& circuit, const Sheet& sheet) {
    Schematic schematic{sheet};
    SheetMaker(circuit, schematic).make();
    mergeGates(schematic);
    numberReadPorts(schematic);
    splitInputs(schematic, circuit);
    dropUnusedSymbols(schematic);
    // No wire can come from a pin that its box has no room for.
    for (Symbol& symbol : schematic.symbols)
        for (Pin& pin : symbol.inputs)
            pin.isLabelled = pin.tap.net >= 0 && schematic.nets[pin.tap.net].symbol < 0;
    return schematic;
}

} // namespace swordsim::schematic
