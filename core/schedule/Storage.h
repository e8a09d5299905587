#pragma once

#include "core/schedule/Plan.h"

#include <optional>

namespace swordsim::schedule {

/// Where the variables lie in the module that Verilator compiles. All of one width share an array, so that the time of
/// a build does not grow with the square of their number.
class Storage {
public:
    /// A variable that tasks write has a second copy for its next value. Between edges the two are the same.
    enum class Copy { Present, Next };

    /// A member of the module.
    struct Array {
        std::string name;
        int width = 1;
        std::int64_t count = 0; ///< 0 for a single word, which takes no index.
        std::int64_t first = 0; ///< The index of its lowest element in Verilog. In C++ that is 0.
    };
    struct Slot {
        const Array* array = nullptr;
        std::int64_t index = 0;
    };

    /// How many writes to an array are listed. After more, the whole array is compared.
    static constexpr int listedWrites = 8;

    Storage(const Plan& plan, const std::vector<int>& shown);

    const std::deque<Array>& arrays() const { return arrays_; }
    bool has(int variable, Copy copy) const { return slots_.contains({variable, copy}); }
    /// For an array, its lowest element.
    Slot slotOf(int variable, Copy copy) const { return slots_.at({plan_.ownerOf(variable), copy}); }
    /// Where the list of an array's writes starts in `writes`, if this task adds to it. The number of writes follows
    /// it.
    std::optional<int> writeListOf(const Task& task, int variable) const;
    int writeListsSize() const { return static_cast<int>(writeLists_.size()) * (listedWrites + 1); }

    /// As C++.
    std::string member(int variable, Copy copy, std::int64_t element = 0) const;
    std::string place(int variable, Copy copy = Copy::Present) const;
    std::string offset(int variable, Copy copy) const;

private:
    void add(int variable, Copy copy);

    const Plan& plan_;
    std::deque<Array> arrays_;
    std::map<std::pair<int, Copy>, Array*> byWidth_;
    std::map<std::pair<int, Copy>, Slot> slots_;
    std::map<int, int> writeLists_;
};

std::size_t bytesOf(int width);
/// True if the task writes the present values at once.
bool writesDirectly(const Task& task);
/// The ranges of an array's elements that have any of these bits.
BitRanges elementsOf(const BitRanges& bits, int width);

} // namespace swordsim::schedule
