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

    /// The elements of an array that a task's commit must compare.
    struct Written {
        std::set<std::int64_t> fixed;
        /// For each statement whose index is a signal: the word of `writes` in which it leaves that index.
        std::vector<int> noted;
        /// Where a list in `writes` starts, which the number of its entries follows. A task with a loop or with many
        /// writes has this in the place of the other two.
        std::optional<int> list;
    };

    /// How many writes to an array are listed. After more, the whole array is compared.
    static constexpr int listedWrites = 8;

    Storage(const Plan& plan, const std::vector<int>& shown);

    const std::deque<Array>& arrays() const { return arrays_; }
    bool has(int variable, Copy copy) const { return slots_.contains({variable, copy}); }
    /// For an array, its lowest element.
    Slot slotOf(int variable, Copy copy) const { return slots_.at({plan_.ownerOf(variable), copy}); }
    /// Null unless the variable is an array whose next copy the task writes.
    const Written* writtenBy(const Task& task, int variable) const;
    /// The word of `writes` in which this statement leaves its index, if it does.
    std::optional<int> noteOf(const Statement& statement) const;
    /// The size of the module's array `writes`.
    int wordsOfWrites() const { return wordsOfWrites_; }

    // These give C++.
    std::string member(int variable, Copy copy, std::int64_t element = 0) const;
    std::string place(int variable, Copy copy = Copy::Present) const;
    std::string offset(int variable, Copy copy) const;

private:
    void add(int variable, Copy copy);
    void addWritten(const Task& task, int array);

    const Plan& plan_;
    std::deque<Array> arrays_;
    std::map<std::pair<int, Copy>, Array*> byWidth_;
    std::map<std::pair<int, Copy>, Slot> slots_;
    std::map<std::pair<const Task*, int>, Written> written_;
    std::map<const Statement*, int> notes_;
    int wordsOfWrites_ = 1; ///< An array of Verilog cannot be empty.
};

std::size_t bytesOf(int width);
/// True if the task writes the present values at once.
bool writesDirectly(const Task& task);

} // namespace swordsim::schedule
