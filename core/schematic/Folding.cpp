#include "core/schematic/Folding.h"

#include "core/base/Translated.h"
#include "core/schematic/LogicSymbols.h"

#include <numeric>

namespace swordsim::schematic {
namespace {

// These limits are numbers of symbols.
constexpr int comfortableSheet = 32;
constexpr int largestSheet = 260;
constexpr int smallestFoldedSignal = 7;
constexpr int smallestFoldedBlock = 4;
constexpr int smallestFoldedCopies = 8;
constexpr std::size_t fewestCopies = 4;
constexpr int costliestInstance = 20;
constexpr int smallestPart = 100;
constexpr int mostParts = 12;

class Folder {
public:
    Folder(const circuit::Circuit& circuit, const Drivers& drivers, const Sheet& sheet)
        : circuit_(circuit), drivers_(drivers), sheet_(sheet), scope_(sheet.drivers) {
        if (scope_.empty()) {
            scope_.resize(drivers.all.size());
            std::iota(scope_.begin(), scope_.end(), 0);
        }
        for (const int driver : scope_)
            if (drivers_.all[driver].child >= 0)
                driverOfChild_[drivers_.all[driver].child] = driver;
    }

    void fold(Folding& folding) {
        if (sheet_.drivers.empty())
            foldThreeStateLogic();
        for (const int driver : scope_)
            if (!boxOf_.contains(driver))
                measure(driver);
        foldCopies();
        foldSignals();
        foldBlocks();
        if (total() > largestSheet && scope_.size() > 1)
            foldIntoParts();
        std::map<int, Folding::Box> used;
        for (const int driver : scope_) {
            const auto box = boxOf_.find(driver);
            if (box == boxOf_.end()) {
                folding.drawn.push_back(driver);
                continue;
            }
            used.emplace(box->second, boxes_[box->second]);
            used[box->second].drivers.push_back(driver);
        }
        for (auto& entry : used)
            folding.boxes.push_back(std::move(entry.second));
    }

private:
    int addBox(std::string text, bool opens = true) {
        boxes_.push_back({{}, std::move(text), opens});
        return static_cast<int>(boxes_.size()) - 1;
    }

    std::string keywordOf(const std::vector<int>& group) const {
        const circuit::Block::Kind kind = circuit_.blocks[drivers_.all[group.front()].block].kind;
        return kind == circuit::Block::Kind::Clocked || kind == circuit::Block::Kind::Combinational ? "always"
                                                                                                    : "assign";
    }

    /// The circuit holds high impedance as generated logic, which the user would not recognise. It goes into one box.
    void foldThreeStateLogic() {
        const auto isOurs = [&](const circuit::Word& word) {
            const circuit::Variable& variable = circuit_.variables[word.variable];
            return variable.kind == circuit::Variable::Kind::Local && variable.path.find('$') != std::string::npos;
        };
        const int box = addBox(translated("three-state"), false);
        for (const int index : scope_) {
            const Driver& driver = drivers_.all[index];
            if (driver.kind == Driver::Kind::Wire &&
                (isOurs(driver.drives.front().word) ||
                 std::ranges::any_of(driver.reads, [&](const auto& entry) { return isOurs(entry.first); })))
                boxOf_[index] = box;
        }
    }

    /// Draws the driver by itself, to see how many symbols it needs. What is too large for any sheet is folded.
    void measure(int index) {
        const Driver& driver = drivers_.all[index];
        int& cost = costs_[index];
        cost = 1;
        if (driver.kind == Driver::Kind::Instance)
            cost += std::min(static_cast<int>(circuit_.instances[driver.child].ports.size()) / 12, costliestInstance);
        if (driver.kind == Driver::Kind::Instance || (driver.kind == Driver::Kind::Memory && driver.isOpaque))
            return;
        if (!driver.isOpaque) {
            Schematic trial{sheet_};
            NetTable nets(trial, circuit_);
            LogicSymbols logic(trial, nets, circuit_, drivers_);
            if (driver.kind == Driver::Kind::Memory)
                logic.addWritePorts(driver);
            else
                logic.addDriver(driver, nets.declare(driver.drives.front()));
            cost = 0;
            for (const Symbol& symbol : trial.symbols) {
                const auto pins = std::ranges::count(symbol.inputs, false, &Pin::isHidden);
                cost += symbol.isPort() || symbol.kind == Symbol::Kind::Part ? 0 : 1 + static_cast<int>(pins) / 6;
            }
        }
        if (driver.isOpaque || cost > largestSheet) {
            if (!tooLarge_.contains(driver.block))
                tooLarge_[driver.block] = addBox(keywordOf({index}), false);
            boxOf_[index] = tooLarge_[driver.block];
        }
    }

    int costOf(const std::vector<int>& drivers) const {
        int sum = 0;
        std::set<int> boxes;
        for (const int driver : drivers)
            if (const auto box = boxOf_.find(driver); box != boxOf_.end())
                boxes.insert(box->second);
            else
                sum += costs_.at(driver);
        return sum + static_cast<int>(boxes.size());
    }
    int total() const { return costOf(scope_); }

    /// Folds the largest groups until the sheet has few enough symbols. A sheet with nothing but one box would be no
    /// help.
    void foldLargest(const std::vector<std::vector<int>>& groups, int smallest,
                     std::string (Folder::*textOf)(const std::vector<int>&) const = &Folder::keywordOf) {
        std::multimap<int, const std::vector<int>*, std::greater<>> byCost;
        for (const std::vector<int>& group : groups)
            byCost.emplace(costOf(group), &group);
        int left = total();
        for (const auto& [cost, group] : byCost) {
            if (left <= comfortableSheet || cost < smallest || cost == left)
                return;
            const int box = addBox((this->*textOf)(*group));
            for (const int driver : *group)
                boxOf_[driver] = box;
            left -= cost - 1;
        }
    }

    /// The driver of the instance that a port connection belongs to. Any other driver stands for itself.
    int ownerOf(int index) const {
        const Driver& driver = drivers_.all[index];
        if (driver.block < 0 || circuit_.blocks[driver.block].kind != circuit::Block::Kind::Connection)
            return index;
        std::vector<int> variables{driver.drives.front().word.variable};
        for (const auto& entry : driver.reads)
            variables.push_back(entry.first.variable);
        for (const int variable : variables)
            if (const auto child = driverOfChild_.find(circuit_.variables[variable].instance);
                child != driverOfChild_.end())
                return child->second;
        return index;
    }

    std::string textOfCopies(const std::vector<int>& group) const {
        std::map<std::string, int> modules;
        for (const int driver : group)
            if (const int child = drivers_.all[driver].child; child >= 0)
                ++modules[circuit_.instances[child].module];
        return modules.size() == 1 ? std::to_string(modules.begin()->second) + " × " + modules.begin()->first
                                   : "generate";
    }

    /// An array of instances and a `generate` loop make many copies of a few neighbouring lines.
    void foldCopies() {
        std::map<int, std::set<std::pair<int, int>>> copiesOfLine;
        for (const int index : scope_)
            if (const Driver& driver = drivers_.all[index]; ownerOf(index) == index)
                copiesOfLine[driver.where.line].emplace(driver.block, driver.child);
        std::map<int, int> groupOfLine;
        std::vector<std::vector<int>> groups;
        std::size_t copiesBefore = 0;
        for (const auto& [line, copies] : copiesOfLine) {
            if (copies.size() >= fewestCopies && copies.size() != copiesBefore)
                groups.emplace_back();
            if (copies.size() >= fewestCopies)
                groupOfLine[line] = static_cast<int>(groups.size()) - 1;
            copiesBefore = copies.size();
        }
        for (const int index : scope_) {
            const auto group = groupOfLine.find(drivers_.all[ownerOf(index)].where.line);
            if (group != groupOfLine.end() && !boxOf_.contains(index))
                groups[group->second].push_back(index);
        }
        foldLargest(groups, smallestFoldedCopies, &Folder::textOfCopies);
        for (const std::vector<int>& group : groups)
            if (!group.empty() && boxOf_.contains(group.front()))
                foldedCopies_.insert(group.begin(), group.end());
    }

    bool mayFold(int driver) const { return drivers_.all[driver].block >= 0 && !foldedCopies_.contains(driver); }

    void foldSignals() {
        std::vector<std::vector<int>> groups;
        for (const int driver : scope_)
            if (mayFold(driver))
                groups.push_back({driver});
        foldLargest(groups, smallestFoldedSignal);
    }

    void foldBlocks() {
        std::map<int, std::vector<int>> byBlock;
        for (const int driver : scope_)
            if (mayFold(driver))
                byBlock[drivers_.all[driver].block].push_back(driver);
        std::vector<std::vector<int>> groups;
        for (auto& entry : byBlock)
            if (entry.second.size() > 1)
                groups.push_back(std::move(entry.second));
        foldLargest(groups, smallestFoldedBlock);
    }

    void foldIntoParts() {
        const int size = std::max(smallestPart, total() / mostParts + 1);
        int part = 0;
        int filled = size;
        int box = 0;
        // An instance and its port connections stay together.
        std::map<int, std::vector<int>> byOwner;
        for (const int driver : scope_)
            byOwner[ownerOf(driver)].push_back(driver);
        for (const auto& [owner, group] : byOwner) {
            if (filled >= size) {
                box = addBox(translated("part %1", ++part));
                filled = 0;
            }
            filled += costOf(group);
            for (const int driver : group)
                boxOf_[driver] = box;
        }
    }

    const circuit::Circuit& circuit_;
    const Drivers& drivers_;
    const Sheet& sheet_;
    std::vector<int> scope_;
    std::vector<Folding::Box> boxes_;
    std::set<int> foldedCopies_;
    std::map<int, int> driverOfChild_;
    std::map<int, int> costs_;    ///< By driver.
    std::map<int, int> boxOf_;    ///< By driver.
    std::map<int, int> tooLarge_; ///< By block, the box of what cannot be drawn at all.
};

} // namespace

Folding::Folding(const circuit::Circuit& circuit, const Drivers& drivers, const Sheet& sheet) {
    Folder(circuit, drivers, sheet).fold(*this);
}

} // namespace swordsim::schematic
